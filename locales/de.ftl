# German, model-written. The cases are nom, acc and by (vom, von der).

## Parts of sentences

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
piece-on = { $case ->
   *[nom] { piece.nom }
    [acc] { piece.acc }
    [by] { piece.by }
  } auf { $square }
piece =
  .nom = { $piece ->
   *[pawn] der Bauer
    [knight] der Springer
    [bishop] der Läufer
    [rook] der Turm
    [queen] die Dame
    [king] der König
  }
  .acc = { $piece ->
   *[pawn] den Bauern
    [knight] den Springer
    [bishop] den Läufer
    [rook] den Turm
    [queen] die Dame
    [king] den König
  }
  .dat = { $piece ->
   *[pawn] dem Bauern
    [knight] dem Springer
    [bishop] dem Läufer
    [rook] dem Turm
    [queen] der Dame
    [king] dem König
  }
  .by = { $piece ->
   *[pawn] vom Bauern
    [knight] vom Springer
    [bishop] vom Läufer
    [rook] vom Turm
    [queen] von der Dame
    [king] vom König
  }
  .none = { $piece ->
   *[pawn] keinen Bauern
    [knight] keinen Springer
    [bishop] keinen Läufer
    [rook] keinen Turm
    [queen] keine Dame
    [king] keinen König
  }
  .one = { $piece ->
   *[pawn] ein Bauer
    [knight] ein Springer
    [bishop] ein Läufer
    [rook] ein Turm
    [queen] eine Dame
    [king] ein König
  }
side = { $side ->
   *[white] Weiß
    [black] Schwarz
  }
wing = { $wing ->
   *[king] kurz
    [queen] lang
  }

## Objections

unreadable = { $text } ist kein Zug; Züge schreibt man wie e4, { $example }, O-O oder e2e4.
no-square = { $text } ist kein Feld.
descriptive-notation = { $text } ist beschreibende Notation, in der jede Seite die Reihen von sich aus zählt; Züge schreibt man hier wie e4 oder { $example }.
look-alike-letter = { $text } ist kein Zug: „{ $letter }“ ist ein kyrillischer Buchstabe, der nur wie das lateinische „{ $latin }“ aussieht.
latin-letter = { $text } ist kein Zug: „{ $letter }“ ist ein lateinischer Buchstabe, der nur wie das kyrillische „{ $cyrillic }“ aussieht.
unknown-piece-letter = { $text } ist kein Zug: „{ $letter }“ steht hier für keine Figur; König, Dame, Turm, Läufer und Springer heißen { $letters }.
off-board = Das { $files }x{ $ranks }-Brett hat kein Feld { $squares }.
game-over-checkmate = Die Partie ist beendet: { outcome-checkmate }
game-over-earlier = Die Partie ist beendet: { $outcome }
game-over-stalemate = Die Partie ist beendet: remis durch Patt.
game-over-centre = Die Partie ist beendet: { outcome-centre }
game-over-three-checks = Die Partie ist beendet: { outcome-three-checks }
game-over-explosion = Die Partie ist beendet: { outcome-explosion }
game-over-horde = Die Partie ist beendet: { outcome-horde }
game-over-race = Die Partie ist beendet: { outcome-race }
game-over-race-drawn = Die Partie ist beendet: remis, da beide Könige angekommen sind.
game-over-no-move = Die Partie ist beendet: { outcome-no-move }
not-your-turn = { side } ist am Zug.
opposing-piece = { piece.nom } auf { $start } gehört { side }, und am Zug ist { $side ->
   *[white] Schwarz
    [black] Weiß
  }.
no-movement = Ein Zug muss einen Stein auf ein anderes Feld bringen.
pass = Es besteht Zugpflicht; Aussetzen ist nicht erlaubt.
already-there = { piece.nom } steht bereits auf { $end }.
empty-square = Auf { $start } steht kein Stein.
no-such-piece = { side } hat { piece.none }.
no-such-piece-on-square = { side } hat { piece.none } auf { $start }.
no-such-piece-on-file = { side } hat { piece.none } auf der { $file }-Linie.
no-such-piece-on-rank = { side } hat { piece.none } auf der { $rank }. Reihe.
only-in-pocket = { piece.nom } ist in der Reserve, nicht auf dem Brett; zum Einsetzen schreibt man { $meant }.
nothing-to-drop = { side } hat { piece.none } zum Einsetzen.
ambiguous = Das kann { $moves } bedeuten.
pawn-shape = Ein Bauer zieht geradeaus, ein Feld oder aus der Grundstellung zwei, also nicht von { $start } nach { $end }.
pawn-capture-shape = Ein Bauer wechselt die Linie nur, indem er schlägt und dabei ein Feld schräg vorrückt, also nicht von { $start } nach { $end }.
pawn-backwards = Ein Bauer zieht nie rückwärts oder seitwärts, also nicht von { $start } nach { $end }.
pawn-captures-ahead = Ein Bauer schlägt schräg und nie geradeaus, also nicht von { $start } aus auf { $end }.
knight-shape = Ein Springer zieht zwei Felder in eine Richtung und eines zur Seite, also nicht von { $start } nach { $end }.
bishop-shape = Ein Läufer zieht diagonal, also nicht von { $start } nach { $end }.
bishop-colour = Ein Läufer bleibt auf seiner Feldfarbe, daher kann der auf { $start } nie { $end } erreichen.
rook-shape = Ein Turm zieht auf Reihen und Linien, also nicht von { $start } nach { $end }.
queen-shape = Eine Dame zieht auf Reihen, Linien und Diagonalen, also nicht von { $start } nach { $end }.
king-shape = Ein König zieht nur ein Feld weit, also nicht von { $start } nach { $end }.
twin-on-end = Auf { $end } steht bereits { piece.one }, und kein zweiter solcher Stein kann dorthin ziehen.
push-for-capture = Kein Bauer kann nach { $end } vorrücken; zum Schlagen schreibt man { $meant }.
move-for-drop = Kein solcher Stein auf dem Brett kann nach { $end } ziehen; um { piece.acc } einzusetzen, schreibt man { $meant }.
castling-not-in-variant = In dieser Variante gibt es keine Rochade.
castling-without-king = { side } hat keinen König und kann daher nicht rochieren.
castling-already-done = { side } hat bereits rochiert.
castling-king-moved = { side } darf nicht rochieren, weil der König bereits gezogen hat.
castling-rook-moved = { side } darf nicht { wing } rochieren, weil der Turm von { $rook } bereits gezogen hat.
castling-rook-lost = { side } kann nicht { wing } rochieren, weil der Turm auf { $rook } geschlagen wurde.
castling-other-rook = { side } darf mit diesem Turm nicht rochieren.
castling-no-right = { side } darf nicht mehr { wing } rochieren.
castling-blocked = Die { wing }e Rochade wird { $others } verhindert.
  .case = by
path-blocked = { piece.nom } auf { $start } wird { $others } blockiert.
  .case = by
pawn-blocked = Der Bauer auf { $start } wird { $others } blockiert und schlägt nur schräg.
  .case = by
own-piece = Auf { $end } steht schon { $piece ->
   *[pawn] ein eigener Bauer
    [knight] ein eigener Springer
    [bishop] ein eigener Läufer
    [rook] ein eigener Turm
    [queen] eine eigene Dame
    [king] der eigene König
  }.
nothing-to-capture = Der Bauer auf { $start } zieht nur beim Schlagen schräg, und { $end } ist leer.
en-passant-too-late = Auf { $end } steht nichts, und en passant schlägt man nur einen Bauern, der gerade einen Doppelschritt gemacht hat.
en-passant-first-rank = Auf { $end } steht nichts, und nach einem Bauernschritt von der Grundreihe darf nicht en passant geschlagen werden.
castling-out-of-check = Der König darf nicht rochieren, solange er durch { $others } im Schach steht.
  .case = acc
castling-through-check = Der König darf nicht über { $squares } rochieren, weil er dort durch { $others } im Schach stünde.
  .case = acc
castling-into-check = Nach der Rochade stünde der König auf { $end } durch { $others } im Schach.
  .case = acc
king-into-check = Der König würde auf { $end } { $others } angegriffen.
  .case = by
pinned = { piece.nom } auf { $start } ist durch { $others } gefesselt.
  .case = acc
en-passant-clears-rank = Beim Schlagen en passant verlassen beide Bauern die Reihe, und der König stünde durch { $others } im Schach.
  .case = acc
capture-exposes-king = Nach dem Schlagen auf { $end } stünde der König durch { $others } im Schach.
  .case = acc
check-not-answered = Der König stünde weiterhin durch { $others } im Schach.
  .case = acc
capture-required = Es besteht Schlagzwang: { $moves }.
own-king-explodes = Das Schlagen auf { $end } würde den eigenen König auf { $king } sprengen.
king-cannot-capture = Im Atomschach schlägt der König nie, weil die Explosion auch ihn vernichten würde.
check-forbidden = Das wäre ein Schach durch { $others }, und im Königsrennen ist jedes Schach verboten.
  .case = acc
drop-not-in-variant = Steine werden nur im Crazyhouse eingesetzt.
drop-on-piece = Durch Einsetzen kann man { $others } nicht schlagen.
  .case = acc
drop-pawn-on-end-rank = Ein Bauer darf nicht auf der ersten oder letzten Reihe eingesetzt werden.
promotion-required = Der Bauer muss auf { $end } umgewandelt werden: Bitte eine Figur wählen.
promotion-not-due = Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt.
promotion-wrong-piece = Bei der Umwandlung darf man { piece.none } wählen.

## Findings

illegal-move = { $refusal }
unknown-variant = Die Variante { $text } ist unbekannt.
bad-fen = Das FEN-Tag ergibt keine Stellung: { $fault }.
unclosed-comment = Dieser Kommentar wird nie geschlossen.
unclosed-variation = Diese Variante wird nie geschlossen.
variation-without-move = Eine Variante muss auf den Zug folgen, den sie ersetzt.
bad-tag = { $text } ist kein lesbares Tag aus Name und Wert in Anführungszeichen auf einer Zeile.
stray-symbol = { $text } hat hier keine Bedeutung.
too-many-plies = Die Partie hat über { $limit } Halbzüge; der Rest wird nicht geprüft.
nested-too-deeply = Die Varianten sind tiefer als { $limit } Ebenen verschachtelt.
game-too-long = Die Partie ist länger als 2 MiB; der Rest wird übersprungen.
too-many-words = Die Partie hat über { $limit } Wörter, Zeichen und Kommentare; der Rest wird übersprungen.
text-after-game = Der Text ab { $text } gehört zu keiner Partie.
unknown-result = Das Result-Tag lautet { $text }, was sich in PGN nicht ausdrücken lässt.
results-differ = Das Result-Tag lautet { $tag }, die Züge enden aber mit { $result }.
result-not-tagged = { results-differ }
second-result = Die Züge enden mit { $result }, danach steht aber { $other }. Es darf nur ein Ergebnis geben.
records-differ = Das Ergebnis ist unsicher: Diese Aufzeichnung nennt { $result }, die andere { $other }.
starts-differ = Diese Aufzeichnung hat eine andere Ausgangsstellung oder andere Regeln als die erste.
result-against-board = Als Ergebnis steht { $result }, auf dem Brett endete die Partie aber { $board }.
win-after-draw = Als Ergebnis ist { $result } angegeben, doch die Partie war bereits remis, durch fünffache Wiederholung oder die 75-Züge-Regel.
played-on-fivefold = Die Partie war durch fünffache Stellungswiederholung bereits remis.
played-on-75-moves = Die Partie war nach der 75-Züge-Regel bereits remis.
played-on-material = Die Partie war wegen ungenügenden Materials bereits remis.
undecoded-bytes = Einige Zeichen ließen sich nicht dekodieren; der Text hat vielleicht eine andere Kodierung.
winner-cannot-win = { side } ist als Sieger eingetragen, hätte aber mit keiner Folge regelgemäßer Züge gewinnen können.
illegal-after-gap = { $refusal } Der { $number }. Zug von { side } scheint zu fehlen.
illegal-in-these-letters = { $refusal } Die Partie ist regelgemäß mit den Figurenbuchstaben von: { $codes }.
king-move-for-castling = { $refusal } Für die Rochade schreibt man { $meant }.
illegal-move-stood = { $refusal } Der Zug blieb stehen; die Partie endet daher vor ihm.
sure-does-not-fit = Der Zug { $text } ist mit „sure“ bestätigt, doch keine Lesart der Partie passt dazu.
no-position = Die Partie braucht eine Ausgangsstellung, hat aber kein FEN-Tag; es gilt die übliche.
chess960-implied = Die Rochaderechte passen nur zu Chess960; die Partie wird nach dessen Regeln gelesen.
stale-castling = Zu den Rochaderechten { $text } fehlen König oder Turm; sie entfallen.
lone-knight = Das „N“ vor { $text } kann ein Springer oder das Zeichen für eine Neuerung sein; es gehört direkt an seinen Zug.
brace-in-comment = Dieser Kommentar enthält eine öffnende Klammer; vielleicht wurde er nicht geschlossen und hat Züge verschluckt.
moves-after-semicolon = Ein Semikolon macht den Rest der Zeile zum Kommentar; die Züge danach werden nicht gespielt.
swallowed-by-brace = Dieser Kommentar wurde nicht geschlossen und hat Züge verschluckt; vor ihnen fehlt eine Klammer.
swallowed-by-semicolon = Ein Semikolon macht den Rest der Zeile zum Kommentar, und dieses hat Züge verschluckt; an seine Stelle gehört ein Leerzeichen.
repeated-tag = Das Tag { $text } kommt noch einmal vor; dort beginnt deshalb eine neue Partie.
no-result = Das Tag nennt ein Ergebnis, doch die Züge enden ohne eines; vielleicht fehlen welche.
variations-left-out = Die Varianten fehlen, weil die Antwort mit ihnen größer als 4 MiB wäre.
move-number = Die Nummer { $text } passt nicht: Hier steht der { $number }. Zug von { side } an.
numbers-run-ahead = { move-number } Auch keine spätere Nummer passt; es scheinen Züge zu fehlen.
numbers-fall-behind = { move-number } Auch keine spätere Nummer passt; vielleicht stehen Züge doppelt da.
false-capture = Der Zug ist als Schlagzug notiert, schlägt aber nichts.
false-check = Der Zug ist als Schach notiert, bietet aber keines.
false-double-check = Der Zug ist als Doppelschach oder Matt notiert, ist aber keines von beiden.
false-mate = Der Zug ist als Matt notiert, beendet die Partie aber nicht.
cut-short = Der Text endet vor dem Ergebnis der Partie; vielleicht ist er abgeschnitten.
no-moves = Der Text endet nach den Tags dieser Partie, ohne Zug und ohne Ergebnis; er scheint abgeschnitten zu sein.
nothing-read = In dieser Partie lässt sich kein Zug lesen.
stood-is-legal = Der Zug { $text } ist mit „stood“ markiert, aber regelgemäß; dieser Kommentar gehört direkt hinter den regelwidrigen Zug.
mark-without-move = Der Kommentar { $text } folgt auf keinen Zug; er gehört direkt hinter den Zug, für den er gilt.
nearly-a-mark = Dieser Kommentar wird nicht befolgt. Damit er wirkt, muss { $text } in einem eigenen Kommentar hinter dem Zug stehen.
unconfirmed = Diese Partie ist ein rekonstruierter Vorschlag, den noch niemand angenommen hat.
note-left = Diese Anmerkung der Rekonstruktion nennt einen Fehler oder wurde bearbeitet. Bitte den Fehler beheben, eigenen Text herausnehmen und sie dann löschen.

## Rulings

ruling-already-over = Die Partie war { $moment } bereits beendet.
ruling-play-goes-on = Es wird weitergespielt.
ruling-can-mate = { side } könnte noch matt setzen.
ruling-can-win = { side } könnte auf dem Brett noch gewinnen.
ruling-undecided = Ein Sieg von { side } wurde weder gefunden noch ausgeschlossen.
cannot-material = { side } hat zu wenig Material zum Gewinnen.
cannot-check-with-piece = Die Bauern sind blockiert, und { side } kann mit { piece.dat } nie Schach bieten.
cannot-check = Die Bauern sind blockiert, und { side } kann nie Schach bieten.
cannot-trap = Die Bauern sind blockiert, und wann immer { side } Schach bietet, hat der König ein Fluchtfeld.
cannot-reach-centre = Die Bauern sind blockiert, und { side } kann weder das Zentrum erreichen noch matt setzen.
cannot-explode = Nichts kann je geschlagen werden, und { side } kann weder den König sprengen noch matt setzen.
cannot-run-out = Nichts kann je geschlagen werden, und { side } hat immer einen Zug.
cannot-in-any-line = { side } kann mit keiner Folge regelgemäßer Züge gewinnen.
cannot-in-time = { side } kann mit keiner Folge regelgemäßer Züge gewinnen, bevor die Partie durch die 75-Züge-Regel oder durch Stellungswiederholung remis ist.

## Outcomes

outcome-checkmate = { side } hat durch Matt gewonnen.
outcome-centre = { side } hat das Zentrum erreicht und gewonnen.
outcome-three-checks = { side } hat dreimal Schach geboten und gewonnen.
outcome-explosion = { side } hat den König gesprengt und gewonnen.
outcome-horde = { side } hat alle Steine geschlagen und gewonnen.
outcome-race = { side } hat die letzte Reihe zuerst erreicht und gewonnen.
outcome-no-move = { side } hat keinen Zug mehr und damit gewonnen.
outcome-stalemate = Die Partie ist remis durch Patt.
outcome-race-drawn = Die Partie ist remis, da beide Könige die letzte Reihe erreicht haben.
outcome-no-piece = { side } hat alle Steine verloren und damit gewonnen.
outcome-material = Die Partie ist wegen ungenügenden Materials remis.
outcome-dead-position = Die Stellung ist tot, die Partie also remis.
outcome-75-moves = Die Partie ist nach der 75-Züge-Regel remis.
outcome-50-moves = Die Partie ist nach der 50-Züge-Regel remis.
outcome-fivefold = Die Partie ist durch fünffache Stellungswiederholung remis.
outcome-threefold = Die Partie ist durch dreifache Stellungswiederholung remis.
outcome-time-forfeit = { side } hat auf Zeit gewonnen.
outcome-time-draw = { side } hat die Zeit überschritten, doch der Gegner kann nicht gewinnen; die Partie ist remis.
outcome-resignation = { side } hat durch Aufgabe des Gegners gewonnen.
outcome-resignation-draw = { side } hat aufgegeben, doch der Gegner kann nicht gewinnen; die Partie ist remis.
outcome-agreement = Die Partie ist remis durch Vereinbarung.
outcome-recorded-win = { side } hat laut Aufzeichnung gewonnen.
outcome-recorded-draw = Die Partie ist laut Aufzeichnung remis.
outcome-undecided = Das Ergebnis ist nicht bekannt, weil die Suche ihre Grenze erreicht hat.

## Claims

at-the-start = zu Beginn
after-move = nach { $number } { $played }
before-move = vor dem { $number }. Zug von { side }
claim-refused = Der Antrag wird abgelehnt.
claim-stood = Die Stellung stand { $times }-mal auf dem Brett{ $times ->
    [3] { ":" }
    [4] { ":" }
    [5] { ":" }
   *[other] , zuletzt
  } { $moments }.
claim-stood-too-seldom = Die Stellung stand erst { $times ->
    [1] einmal
   *[other] zweimal
  } auf dem Brett, { $moments }; für ein Remis muss es dreimal sein.
claim-history-missing = Die Züge vor der angegebenen Stellung wurden nicht übermittelt; ohne diesen Teil der Partie lässt sich eine Wiederholung nicht beurteilen.
claim-other-turn = Die Steine standen auch { $moment } so, doch damals war { side } am Zug.
claim-other-castling = Die Steine standen auch { $moment } so, doch damals durfte { side } noch { wing } rochieren.
claim-other-en-passant = Die Steine standen auch { $moment } so, doch das Recht, en passant zu schlagen, war ein anderes.
claim-other-counters = Die Steine standen auch { $moment } so, doch mit anderer Reserve, anderen umgewandelten Figuren oder einer anderen Zahl von Schachgeboten.
claim-quiet = In den letzten { $plies } Halbzügen, vom { $number }. Zug an, wurde nichts geschlagen und kein Bauer gezogen.
claim-quiet-too-briefly = Die 50-Züge-Regel verlangt 100 Halbzüge ohne Schlagen und Bauernzug; gezählt sind { $plies }, also { $lacking } zu wenig.
claim-no-fifty-move-rule = In dieser Variante gibt es keine 50-Züge-Regel.

## Faults of a FEN. Each may also stand within another sentence, so none begins with a capital of its own.

fen-link-variant = der Link gilt für { $variant }, nicht für die gewählte Variante.
fen-link-empty = der Link enthält keine FEN.
fen-moves-follow = auf die Stellung folgen Züge; sie gehören nicht in die FEN.
fen-no-operation = { $text } folgt auf die Stellung und ist keine EPD-Operation.
fen-counters-twice = die Zähler stehen doppelt da, als Felder und als hmvc oder fmvn.
fen-rank-count = das Brett muss 8 Reihen haben, hat aber { $count }.
fen-rank-width = die { $rank }. Reihe muss 8 Felder haben, hat aber { $count }.
fen-rank-symbol = die { $rank }. Reihe enthält { $symbol } statt eines Steins oder einer Ziffer von 1 bis 8.
fen-two-digits = die { $rank }. Reihe hat zwei Ziffern hintereinander, { $text }.
fen-lone-tilde = in der { $rank }. Reihe folgt „~“ nicht auf Springer, Läufer, Turm oder Dame.
fen-promoted-mark = die Figur auf { $square } ist mit „~“ als umgewandelt markiert, was es nur im Crazyhouse gibt.
fen-pocket-variant = das Brett hat eine Reserve, die es nur im Crazyhouse gibt.
fen-pocket-unclosed = die Reserve endet nicht mit „]“.
fen-pocket-symbol = die Reserve enthält { $symbol }; erlaubt sind alle Steine außer dem König.
fen-missing-field = es fehlt { $field ->
   *[board] das Brett
    [turn] die Seite am Zug
    [castling] das Rochadefeld
    [en-passant] das En-passant-Feld
  }; eine FEN braucht mindestens Brett, Seite am Zug, Rochaderechte und En-passant-Feld.
fen-turn = als Seite am Zug steht { $text } statt „w“ oder „b“.
fen-castling-symbol = das Rochadefeld enthält { $symbol } statt „-“, KQkq oder Linienbuchstaben.
fen-en-passant-field = als En-passant-Feld steht { $text } statt eines Feldes oder „-“.
fen-counter = als { $field ->
   *[halfmoves] Halbzugzähler
    [moves] Zugnummer
  } steht { $text } statt einer Zahl von 0 bis 4294967295.
fen-check-counter = als Schachzähler steht { $text } statt 0 bis 3 je Seite, wie in 3+3.
fen-check-counter-variant = { $text } ist kein Zugzähler, und einen Schachzähler gibt es nur bei Three-check.
fen-trailing = { $text } folgt auf die Zugnummer, mit der die FEN enden sollte.
fen-castling-variant = das Rochaderecht { $letter } ist angegeben, doch in dieser Variante gibt es keine Rochade.
fen-castling-no-piece = das Rochaderecht { $letter } ist angegeben, doch { side } hat { piece.none } auf { $square }.
fen-castling-no-king = das Rochaderecht { $letter } ist angegeben, doch { side } hat keinen König auf der { $rank }. Reihe.
fen-castling-no-rook = das Rochaderecht { $letter } ist angegeben, doch { side } hat auf der { $rank }. Reihe keinen Turm für die { wing }e Rochade.
fen-castling-corner = das Rochaderecht { $letter } ist angegeben, doch der Turm auf { $square } steht in keiner Ecke.
fen-castling-twice = das Rochaderecht { $letter } ist das zweite von { side } auf dieser Seite des Königs.
fen-castling-promoted = ein Rochaderecht nennt den Turm auf { $square }, doch ein umgewandelter Turm darf nicht rochieren.
fen-castling-chess960 = { $fault } (zur Rochade in Chess960 würde es passen).
fen-empty-board = das Brett ist leer.
fen-no-king = { side } hat keinen König.
fen-several-kings = { side } hat { $count } Könige, auf { $squares }.
  .join = list-and
fen-horde-kings = auf dem Brett stehen { $count } Könige; bei Horde ist es genau einer.
fen-pawn-on-end-rank = auf { $square } steht ein Bauer, also auf einer Grundreihe.
fen-pawn-in-race = im Königsrennen gibt es keine Bauern, doch auf { $square } steht einer.
fen-en-passant-rank = das En-passant-Feld ist { $square }, muss aber mit { side } am Zug auf der { $rank }. Reihe liegen.
fen-en-passant-no-pawn = das En-passant-Feld ist { $square }, doch { side } hat keinen Bauern auf { $end }.
fen-en-passant-blocked = das En-passant-Feld ist { $square }, doch { $occupied } ist besetzt, also zog gerade kein Bauer von { $start } nach { $end }.
fen-too-many-men = { side } hat { $count } Steine; höchstens { $most } sind möglich.
fen-too-many-pawns = { side } hat { $count } Bauern; höchstens 8 sind möglich.
fen-too-many-promoted = { side } hat an Bauern ({ $pawns }) und an Figuren, die nur durch Umwandlung entstehen ({ $count }), zusammen mehr als die 8, die eine Partie zulässt.
fen-kings-touch = die Könige stehen nebeneinander.
fen-too-many-for-race = { side } hat mehr Figuren als zu Beginn des Königsrennens, nämlich { $count } zu viel.
fen-too-many-for-sets = { piece.nom } kommt auf Brett und Reserve { $count }-mal vor, in beiden Sätzen aber nur { $most }-mal (eine umgewandelte Figur trägt „~“ und zählt als Bauer).
fen-waiting-side-in-check = { side } steht durch { $others } im Schach, ist aber nicht am Zug.
  .case = acc
fen-check-in-race = { side } steht durch { $others } im Schach, und im Königsrennen ist jedes Schach verboten.
  .case = acc
fen-impossible-check = { side } steht durch { $others } im Schach, was kein letzter Zug bewirkt haben kann.
  .case = acc
fen-both-three-checks = laut Schachzähler haben beide Seiten dreimal Schach geboten.
fen-race-over = beide Könige stehen auf der 8. Reihe und Schwarz ist am Zug, das Rennen war also schon vorbei.

## Mending

edit-replaced = { $text } wird als { $number } { $played } gelesen.
edit-filled = Für einen unleserlichen Zug wird { $number } { $played } angenommen.
edit-unmarked = Bei { $number } { $played } entfällt ein falsches Zeichen für Schlagen, Schach oder Matt.
edit-inserted = Der Zug { $number } { $played } fehlte und wird eingefügt.
edit-deleted = { $text } entfällt, da es kein gespielter Zug ist.
edit-given-up = { $text } folgt auf den letzten Zug, der sich lesen ließ.
edit-renumbered = Ab { $text } passen die Nummern nicht und werden ersetzt; dort fehlen vielleicht Züge oder stehen doppelt.
mend-doubt = Unsicher: Es könnte auch { $moves } gewesen sein.
mend-may-have-stood = Auf beiden Formularen steht der regelwidrige Zug { $number } { $text }. Wurde er wirklich gespielt, gehört auf einem Formular der Kommentar „stood“ dahinter.
mend-set-aside = { $text } in Zeile { $line }, Spalte { $column } wird als Bemerkung behandelt, könnte aber ein Zug sein.
mend-among-prose = { $text } in Zeile { $line }, Spalte { $column } wird als Zug gelesen, könnte aber zu einer Bemerkung gehören.
mend-two-moves = { $text } in Zeile { $line }, Spalte { $column } kann ein Bauernzug oder ein Läuferzug sein.
mend-on-sheet = Formular { $sheet }: { $amendment }
mend-given-up = Die folgenden letzten Wörter ließen sich nicht lesen.
mend-not-mended = Nicht behoben, in Zeile { $line }: { $flaw }
mend-other-tag = Formular 2 gibt { $name } als "{ $value }" an.
