# French, model-written. The cases are plain, of (de, du) and to (à, au).

## Parts of sentences

list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-nor = { $first } ni { $last }
piece-on = { $case ->
   *[plain] { piece.the }
    [of] { piece.of }
    [to] { piece.to }
  } en { $square }
piece = { $piece ->
   *[pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
    [king] roi
  }
  .the = { $piece ->
    [rook] la
    [queen] la
   *[other] le
  } { piece }
  .of = { $piece ->
    [rook] de la
    [queen] de la
   *[other] du
  } { piece }
  .to = { $piece ->
    [rook] à la
    [queen] à la
   *[other] au
  } { piece }
  .ending = { $piece ->
    [rook] e
    [queen] e
   *[other] { "" }
  }
side = les { $side ->
   *[white] Blancs
    [black] Noirs
  }
wing = { $wing ->
   *[king] petit
    [queen] grand
  } roque

## Objections

unreadable = { $text } n’est pas un coup ; écrivez par exemple e4, { $example }, O-O ou e2e4.
no-square = { $text } n’est pas une case.
descriptive-notation = { $text } est en notation descriptive, où chaque camp compte les rangées depuis son côté ; écrivez le coup comme e4 ou { $example }.
look-alike-letter = { $text } n’est pas un coup : « { $letter } » est une lettre cyrillique qui ressemble seulement au « { $latin } » latin.
latin-letter = { $text } n’est pas un coup : « { $letter } » est une lettre latine qui ressemble seulement au « { $cyrillic } » cyrillique.
unknown-piece-letter = { $text } n’est pas un coup : « { $letter } » ne désigne ici aucune pièce ; roi, dame, tour, fou et cavalier s’écrivent { $letters }.
off-board = L’échiquier de { $files }x{ $ranks } n’a pas de case { $squares }.
  .join = list-nor
game-over-checkmate = La partie est terminée : { outcome-checkmate }
game-over-earlier = La partie est terminée : { $outcome }
game-over-stalemate = La partie est terminée : elle est nulle par pat.
game-over-centre = La partie est terminée : { outcome-centre }
game-over-three-checks = La partie est terminée : { outcome-three-checks }
game-over-explosion = La partie est terminée : { outcome-explosion }
game-over-horde = La partie est terminée : { outcome-horde }
game-over-race = La partie est terminée : { outcome-race }
game-over-race-drawn = La partie est terminée : elle est nulle, car les deux rois sont arrivés.
game-over-no-move = La partie est terminée : { outcome-no-move }
not-your-turn = { side } ont le trait.
opposing-piece = { piece.the } en { $start } est aux { $side ->
   *[white] Blancs, et les Noirs
    [black] Noirs, et les Blancs
  } ont le trait.
no-movement = Un coup doit amener une pièce sur une autre case.
pass = On ne peut pas passer son tour.
already-there = { piece.the } est déjà en { $end }.
empty-square = Il n’y a aucune pièce en { $start }.
no-such-piece = { side } n’ont pas de { piece }.
no-such-piece-on-square = { side } n’ont pas de { piece } en { $start }.
no-such-piece-on-file = { side } n’ont pas de { piece } sur la colonne { $file }.
no-such-piece-on-rank = { side } n’ont pas de { piece } sur la rangée { $rank }.
only-in-pocket = { piece.the } est en réserve, pas sur l’échiquier ; pour un parachutage, écrivez { $meant }.
nothing-to-drop = { side } n’ont pas de { piece } en réserve.
ambiguous = Cela peut vouloir dire { $moves }.
pawn-shape = Un pion avance tout droit d’une case, ou de deux depuis sa rangée de départ ; il ne peut donc pas aller de { $start } à { $end }.
pawn-capture-shape = Un pion ne change de colonne qu’en prenant, d’un pas en diagonale vers l’avant ; il ne peut donc pas aller de { $start } à { $end }.
pawn-backwards = Un pion ne va jamais en arrière ni de côté ; il ne peut donc pas aller de { $start } à { $end }.
pawn-captures-ahead = Un pion prend en diagonale, jamais tout droit ; depuis { $start }, il ne peut donc pas prendre en { $end }.
knight-shape = Un cavalier se déplace de deux cases dans un sens et d’une sur le côté ; il ne peut donc pas aller de { $start } à { $end }.
bishop-shape = Un fou se déplace en diagonale ; il ne peut donc pas aller de { $start } à { $end }.
bishop-colour = Un fou reste sur les cases d’une seule couleur ; celui qui est en { $start } ne peut donc jamais atteindre { $end }.
rook-shape = Une tour suit les rangées et les colonnes ; elle ne peut donc pas aller de { $start } à { $end }.
queen-shape = Une dame suit les rangées, les colonnes et les diagonales ; elle ne peut donc pas aller de { $start } à { $end }.
king-shape = Un roi se déplace d’une case à la fois ; il ne peut donc pas aller de { $start } à { $end }.
twin-on-end = Un{ piece.ending } { piece } est déjà en { $end }, et aucun{ piece.ending } autre ne peut y aller.
push-for-capture = Aucun pion ne peut avancer en { $end } ; pour prendre, écrivez { $meant }.
move-for-drop = Aucun{ piece.ending } { piece } de l’échiquier ne peut aller en { $end } ; pour un parachutage, écrivez { $meant }.
castling-not-in-variant = Il n’y a pas de roque dans cette variante.
castling-without-king = { side } n’ont pas de roi et ne peuvent donc pas roquer.
castling-already-done = { side } ont déjà roqué.
castling-king-moved = { side } ne peuvent pas roquer, car le roi a déjà bougé.
castling-rook-moved = { side } ne peuvent pas faire le { wing }, car la tour de { $rook } a déjà bougé.
castling-rook-lost = { side } ne peuvent pas faire le { wing }, car la tour de { $rook } a été prise.
castling-other-rook = { side } n’ont pas le droit de roquer avec cette tour.
castling-no-right = { side } n’ont plus droit au { wing }.
castling-blocked = Le { wing } est bloqué par { $others }.
path-blocked = { piece.the } en { $start } est bloqué{ piece.ending } par { $others }.
pawn-blocked = Le pion en { $start } est bloqué par { $others }, et ne prend qu’en diagonale.
own-piece = { side } ont déjà leur propre { piece } en { $end }.
nothing-to-capture = Le pion en { $start } ne va en diagonale que pour prendre, et la case { $end } est vide.
en-passant-too-late = Il n’y a rien en { $end }, et l’on ne prend en passant qu’un pion qui vient d’avancer de deux cases.
en-passant-first-rank = Il n’y a rien en { $end }, et l’on ne prend pas en passant un pion parti de la première rangée.
castling-out-of-check = Le roi ne peut pas roquer tant qu’il subit l’échec { $others }.
  .case = of
castling-through-check = Le roi ne peut pas roquer en traversant { $squares }, où il serait attaqué par { $others }.
  .join = list-nor
castling-into-check = Après le roque, le roi subirait en { $end } l’échec { $others }.
  .case = of
king-into-check = En { $end }, le roi serait attaqué par { $others }.
pinned = { piece.the } en { $start } est cloué{ piece.ending } par { $others }.
en-passant-clears-rank = La prise en passant ôte les deux pions de la rangée, ce qui exposerait le roi { $others }.
  .case = to
capture-exposes-king = Prendre en { $end } exposerait le roi { $others }.
  .case = to
check-not-answered = Le roi subirait toujours l’échec { $others }.
  .case = of
capture-required = La prise est obligatoire quand elle est possible : { $moves }.
own-king-explodes = Prendre en { $end } ferait exploser son propre roi en { $king }.
king-cannot-capture = Aux échecs atomiques, le roi ne prend jamais, car l’explosion le détruirait aussi.
check-forbidden = Cela donnerait échec avec { $others }, ce que la course des rois interdit.
drop-not-in-variant = On ne parachute des pièces qu’au Crazyhouse.
drop-on-piece = Un parachutage ne peut pas prendre { $others }.
drop-pawn-on-end-rank = Un pion ne peut pas être parachuté sur la première ni sur la dernière rangée.
promotion-required = Le pion doit être promu en { $end } : choisissez une pièce.
promotion-not-due = Seul un pion qui atteint la dernière rangée est promu.
promotion-wrong-piece = Un pion ne peut pas être promu en { piece }.

## Findings

illegal-move = { $refusal }
unknown-variant = La variante { $text } est inconnue.
bad-fen = La balise FEN n’est pas une position : { $fault }.
unclosed-comment = Ce commentaire n’est jamais fermé.
unclosed-variation = Cette variante n’est jamais fermée.
variation-without-move = Une variante doit suivre le coup qu’elle remplace.
bad-tag = { $text } ne se lit pas comme une balise, avec un nom et une valeur entre guillemets sur une seule ligne.
stray-symbol = { $text } n’a aucun sens ici.
too-many-plies = La partie compte plus de { $limit } demi-coups ; la suite n’est pas vérifiée.
nested-too-deeply = Les variantes sont imbriquées sur plus de { $limit } niveaux.
game-too-long = La partie dépasse 2 Mio ; la suite est ignorée.
too-many-words = La partie compte plus de { $limit } mots, signes et commentaires ; la suite est ignorée.
text-after-game = Le texte à partir de { $text } n’appartient à aucune partie.
unknown-result = La balise Result indique { $text }, ce que le PGN ne peut pas exprimer.
results-differ = La balise Result indique { $tag }, mais les coups se terminent par { $result }.
result-not-tagged = { results-differ }
second-result = Les coups se terminent par { $result }, mais { $other } suit. Ne gardez qu’un résultat.
records-differ = Le résultat est douteux : cette feuille donne { $result }, et l’autre { $other }.
starts-differ = Cette notation a une autre position de départ ou d’autres règles que la première.
result-against-board = Le résultat noté est { $result }, mais sur l’échiquier la partie s’est terminée par { $board }.
win-after-draw = Le résultat indiqué est { $result }, mais la partie était déjà nulle par quintuple répétition ou par la règle des 75 coups.
played-on-fivefold = La partie était déjà nulle par quintuple répétition.
played-on-75-moves = La partie était déjà nulle par la règle des 75 coups.
played-on-material = La partie était déjà nulle par manque de matériel.
undecoded-bytes = Certains caractères n’ont pas pu être décodés ; le texte a peut-être un autre encodage.
winner-cannot-win = { side } sont déclarés vainqueurs, mais ne pouvaient gagner par aucune suite de coups légaux.
illegal-after-gap = { $refusal } Le coup { $number } semble manquer pour { side }.
illegal-in-these-letters = { $refusal } La partie est légale avec les lettres de pièces de : { $codes }.
king-move-for-castling = { $refusal } Pour roquer, écrivez { $meant }.
illegal-move-stood = { $refusal } Le coup a été maintenu ; la partie s’arrête donc avant lui.
sure-does-not-fit = Le coup { $text } est confirmé par « sure », mais aucune lecture de la partie ne lui convient.
no-position = La partie demande une position de départ, mais n’a pas de balise FEN ; la position habituelle est prise.
chess960-implied = Les droits de roque ne conviennent qu’au Chess960 ; la partie est lue selon ses règles.
stale-castling = Les droits de roque { $text } n’ont pas leur roi et leur tour, et sont abandonnés.
lone-knight = Le « N » devant { $text } peut être un cavalier ou le signe d’une nouveauté ; accolez-le à son coup.
brace-in-comment = Ce commentaire contient une accolade ouvrante ; il est peut-être resté ouvert et a avalé des coups.
moves-after-semicolon = Un point-virgule fait du reste de la ligne un commentaire ; les coups qui le suivent ne sont pas joués.
swallowed-by-brace = Ce commentaire est resté ouvert et a avalé des coups ; il manque une accolade avant eux.
swallowed-by-semicolon = Un point-virgule fait du reste de la ligne un commentaire, et celui-ci a avalé des coups ; il faut une espace à sa place.
repeated-tag = La balise { $text } revient ; une nouvelle partie est donc censée commencer là.
no-result = La balise donne un résultat, mais les coups s’arrêtent sans lui ; il en manque peut-être.
variations-left-out = Les variantes sont omises, car avec elles la réponse dépasserait 4 Mio.
move-number = Le numéro { $text } ne convient pas ici, où { side } doivent jouer le coup { $number }.
numbers-run-ahead = { move-number } Aucun numéro suivant ne convient, il semble donc manquer des coups.
numbers-fall-behind = { move-number } Aucun numéro suivant ne convient, des coups sont donc peut-être notés deux fois.
false-capture = Le coup est noté comme une prise, mais ne prend rien.
false-check = Le coup est noté comme un échec, mais n’en donne pas.
false-double-check = Le coup est noté comme un échec double ou un mat, mais n’est ni l’un ni l’autre.
false-mate = Le coup est noté comme un mat, mais ne termine pas la partie.
cut-short = Le texte s’arrête avant le résultat de la partie ; il est peut-être tronqué.
no-moves = Le texte s’arrête après les balises de cette partie, sans coup ni résultat ; il semble tronqué.
nothing-read = Aucun coup ne peut être lu dans cette partie.
stood-is-legal = Le coup { $text } est marqué « stood », mais il est légal ; ce commentaire se place juste après le coup illégal.
mark-without-move = Le commentaire { $text } ne suit aucun coup. Écrivez-le juste après le coup qu’il concerne.
nearly-a-mark = Ce commentaire n’est pas pris en compte. Pour qu’il agisse, écrivez { $text } dans un commentaire à part, après le coup.
unconfirmed = Cette partie est une reconstitution proposée, que personne n’a acceptée.
note-left = Cette note de la reconstitution signale une erreur, ou a été modifiée. Corrigez ce qu’elle indique, retirez-en votre propre texte, puis supprimez-la.

## Rulings

ruling-already-over = La partie était déjà terminée { $moment }.
ruling-play-goes-on = La partie continue.
ruling-can-mate = { side } pourraient encore mater.
ruling-can-win = { side } pourraient encore gagner sur l’échiquier.
ruling-undecided = Il n’a été ni prouvé ni exclu que { side } puissent gagner.
cannot-material = { side } n’ont pas assez de matériel pour gagner.
cannot-check-with-piece = Les pions sont bloqués, et { side } ne pourront jamais donner échec avec { piece.the }.
cannot-check = Les pions sont bloqués, et { side } ne pourront jamais donner échec.
cannot-trap = Les pions sont bloqués, et chaque fois que { side } donnent échec, le roi a une case de fuite.
cannot-reach-centre = Les pions sont bloqués, et { side } ne peuvent ni atteindre le centre ni mater.
cannot-explode = Aucune prise ne sera jamais possible, et { side } ne peuvent ni faire exploser le roi ni mater.
cannot-run-out = Aucune prise ne sera jamais possible, et { side } auront toujours un coup.
cannot-in-any-line = { side } ne peuvent gagner par aucune suite de coups légaux.
cannot-in-time = { side } ne peuvent gagner par aucune suite de coups légaux avant que la partie soit nulle par la règle des 75 coups ou par répétition.

## Outcomes

outcome-checkmate = { side } ont gagné par échec et mat.
outcome-centre = { side } ont gagné en atteignant le centre.
outcome-three-checks = { side } ont gagné en donnant trois échecs.
outcome-explosion = { side } ont gagné en faisant exploser le roi.
outcome-horde = { side } ont gagné en prenant toutes les pièces.
outcome-race = { side } ont gagné en atteignant les premiers la dernière rangée.
outcome-no-move = { side } ont gagné en n’ayant plus aucun coup.
outcome-stalemate = La partie est nulle par pat.
outcome-race-drawn = La partie est nulle, car les deux rois ont atteint la dernière rangée.
outcome-no-piece = { side } ont gagné en perdant toutes leurs pièces.
outcome-material = La partie est nulle par manque de matériel.
outcome-dead-position = La position est morte, donc la partie est nulle.
outcome-75-moves = La partie est nulle par la règle des 75 coups.
outcome-50-moves = La partie est nulle par la règle des 50 coups.
outcome-fivefold = La partie est nulle par quintuple répétition.
outcome-threefold = La partie est nulle par triple répétition.
outcome-time-forfeit = { side } ont gagné au temps.
outcome-time-draw = { side } ont dépassé le temps, mais l’adversaire ne peut pas gagner, donc la partie est nulle.
outcome-resignation = { side } ont gagné par abandon.
outcome-resignation-draw = { side } ont abandonné, mais l’adversaire ne peut pas gagner, donc la partie est nulle.
outcome-agreement = La partie est nulle par accord mutuel.
outcome-recorded-win = { side } ont gagné, d’après la notation.
outcome-recorded-draw = La partie est nulle, d’après la notation.
outcome-undecided = Le résultat n’est pas connu, car la recherche a atteint sa limite.

## Claims

at-the-start = au départ
after-move = après { $number } { $played }
before-move = avant que { side } jouent le coup { $number }
claim-refused = La demande est rejetée.
claim-stood = La position est apparue { $times } fois{ $times ->
    [3] { " :" }
    [4] { " :" }
    [5] { " :" }
   *[other] , les dernières
  } { $moments }.
claim-stood-too-seldom = La position n’est apparue { $times ->
    [1] qu’une fois
   *[other] que deux fois
  }, { $moments }, et il en faut trois pour la nulle.
claim-history-missing = Les coups qui précèdent la position donnée n’ont pas été transmis, et sans eux on ne peut pas juger d’une répétition.
claim-other-turn = Les pièces étaient aussi placées ainsi { $moment }, mais { side } avaient alors le trait.
claim-other-castling = Les pièces étaient aussi placées ainsi { $moment }, mais { side } avaient alors encore droit au { wing }.
claim-other-en-passant = Les pièces étaient aussi placées ainsi { $moment }, mais le droit de prendre en passant différait.
claim-other-counters = Les pièces étaient aussi placées ainsi { $moment }, mais avec d’autres pièces en réserve ou promues, ou un autre compte d’échecs.
claim-quiet = Les { $plies } derniers demi-coups, depuis le coup { $number }, n’ont vu ni prise ni coup de pion.
claim-quiet-too-briefly = La règle des 50 coups exige 100 demi-coups sans prise ni coup de pion ; le compte est à { $plies }, et il en manque { $lacking }.
claim-no-fifty-move-rule = Cette variante n’a pas de règle des 50 coups.

## Faults of a FEN. Each may also stand within another sentence, so none begins with a capital of its own.

fen-link-variant = le lien concerne { $variant }, qui n’est pas la variante choisie.
fen-link-empty = le lien ne contient pas de FEN.
fen-moves-follow = des coups suivent la position ; il faut les donner à part du FEN.
fen-no-operation = { $text } suit la position et n’est pas une opération EPD.
fen-counters-twice = les compteurs sont donnés deux fois, comme champs et comme hmvc ou fmvn.
fen-rank-count = l’échiquier doit avoir 8 rangées, mais en a { $count }.
fen-rank-width = la rangée { $rank } doit avoir 8 cases, mais en a { $count }.
fen-rank-symbol = la rangée { $rank } contient { $symbol } au lieu d’une pièce ou d’un chiffre de 1 à 8.
fen-two-digits = la rangée { $rank } a deux chiffres de suite, { $text }.
fen-lone-tilde = la rangée { $rank } a un « ~ » qui ne suit ni cavalier, ni fou, ni tour, ni dame.
fen-promoted-mark = la pièce en { $square } est marquée « ~ » comme promue, ce qui n’existe qu’au Crazyhouse.
fen-pocket-variant = l’échiquier a une réserve, qui n’existe qu’au Crazyhouse.
fen-pocket-unclosed = la réserve ne finit pas par « ] ».
fen-pocket-symbol = la réserve contient { $symbol } au lieu d’une pièce autre que le roi.
fen-missing-field = il manque { $field ->
   *[board] l’échiquier
    [turn] le trait
    [castling] le champ du roque
    [en-passant] la case en passant
  } ; un FEN demande au moins l’échiquier, le trait, les droits de roque et la case en passant.
fen-turn = le trait est { $text } au lieu de « w » ou « b ».
fen-castling-symbol = le champ du roque contient { $symbol } au lieu de « - », de KQkq ou de lettres de colonne.
fen-en-passant-field = la case en passant est { $text } au lieu d’une case ou de « - ».
fen-counter = le { $field ->
   *[halfmoves] compteur de demi-coups
    [moves] numéro du coup
  } est { $text } au lieu d’un nombre de 0 à 4294967295.
fen-check-counter = le compteur d’échecs est { $text } au lieu de 0 à 3 par camp, comme dans 3+3.
fen-check-counter-variant = { $text } n’est pas un compteur de coups, et celui des échecs n’existe qu’aux Trois échecs.
fen-trailing = { $text } suit le numéro du coup, où le FEN devrait finir.
fen-castling-variant = le droit de roque { $letter } est donné, mais cette variante n’a pas de roque.
fen-castling-no-piece = le droit de roque { $letter } est donné, mais { side } n’ont pas de { piece } en { $square }.
fen-castling-no-king = le droit de roque { $letter } est donné, mais { side } n’ont pas de roi sur la rangée { $rank }.
fen-castling-no-rook = le droit de roque { $letter } est donné, mais { side } n’ont pas de tour sur la rangée { $rank } pour le { wing }.
fen-castling-corner = le droit de roque { $letter } est donné, mais la tour en { $square } n’est pas dans un coin.
fen-castling-twice = le droit de roque { $letter } est le second que { side } ont de ce côté du roi.
fen-castling-promoted = un droit de roque désigne la tour en { $square }, mais une tour promue ne peut pas roquer.
fen-castling-chess960 = { $fault } (il conviendrait au roque du Chess960).
fen-empty-board = l’échiquier est vide.
fen-no-king = { side } n’ont pas de roi.
fen-several-kings = { side } ont { $count } rois, en { $squares }.
  .join = list-and
fen-horde-kings = le nombre de rois est { $count } ; à la Horde, il y en a exactement un.
fen-pawn-on-end-rank = il y a un pion en { $square }, sur la première ou la dernière rangée.
fen-pawn-in-race = la Course des rois n’a pas de pions, mais il y en a un en { $square }.
fen-en-passant-rank = la case en passant est { $square }, mais quand { side } ont le trait elle doit être sur la rangée { $rank }.
fen-en-passant-no-pawn = la case en passant est { $square }, mais { side } n’ont pas de pion en { $end }.
fen-en-passant-blocked = la case en passant est { $square }, mais { $occupied } est occupée, donc aucun pion ne vient d’aller de { $start } à { $end }.
fen-too-many-men = { side } ont { $count } pièces et pions ; il ne peut y en avoir plus de { $most }.
fen-too-many-pawns = { side } ont { $count } pions ; il ne peut y en avoir plus de 8.
fen-too-many-promoted = les pions que { side } ont ({ $pawns }) et leurs pièces que seule la promotion donne ({ $count }) font en tout plus que les 8 possibles dans une partie.
fen-kings-touch = les rois sont sur des cases voisines.
fen-too-many-for-race = { side } ont plus de pièces qu’au début de la Course des rois : { $count } de trop.
fen-too-many-for-sets = { piece.the } figure { $count } fois sur l’échiquier et en réserve, contre { $most } dans les deux camps (une pièce promue porte « ~ » et compte comme un pion).
fen-waiting-side-in-check = { side } subissent l’échec { $others }, mais n’ont pas le trait.
  .case = of
fen-check-in-race = { side } subissent l’échec { $others }, et la Course des rois interdit tout échec.
  .case = of
fen-impossible-check = { side } subissent l’échec { $others }, ce qu’aucun dernier coup n’a pu produire.
  .case = of
fen-both-three-checks = d’après le compteur, les deux camps ont donné trois échecs.
fen-race-over = les deux rois sont sur la rangée 8 avec le trait aux Noirs, donc la course était déjà finie.

## Mending

edit-replaced = { $text } est lu comme { $number } { $played }.
edit-filled = Un coup illisible est supposé être { $number } { $played }.
edit-unmarked = Un faux signe de prise, d’échec ou de mat est retiré de { $number } { $played }.
edit-inserted = Le coup { $number } { $played } n’était pas noté, et il est ajouté.
edit-deleted = { $text } est omis, car ce n’est pas un coup joué.
edit-given-up = { $text } vient après le dernier coup qui a pu être lu.
edit-renumbered = Les numéros ne conviennent plus à partir de { $text }, et sont remplacés ; des coups y sont peut-être perdus ou doublés.
mend-doubt = Douteux : ce pouvait être { $moves }.
mend-may-have-stood = Les deux feuilles portent { $number } { $text }, qui est illégal. S’il a vraiment été joué, faites-le suivre, sur une feuille, du commentaire « stood ».
mend-set-aside = { $text }, ligne { $line }, colonne { $column }, est pris pour une remarque, mais c’est peut-être un coup.
mend-among-prose = { $text }, ligne { $line }, colonne { $column }, est pris pour un coup, mais fait peut-être partie d’une remarque.
mend-two-moves = { $text }, ligne { $line }, colonne { $column }, peut être un coup de pion ou de fou.
mend-on-sheet = Feuille { $sheet } : { $amendment }
mend-given-up = Les derniers mots, qui suivent, n’ont pas pu être lus.
mend-not-mended = Non corrigé, à la ligne { $line } : { $flaw }
mend-other-tag = La feuille 2 donne { $name } comme "{ $value }".
