# German, model-written. The cases are nom, acc and dat.

## Parts of sentences

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
piece-on = { $case ->
   *[nom] { piece.nom }
    [acc] { piece.acc }
    [dat] { piece.dat }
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
descriptive-notation = { $text } ist beschreibende Notation, in der jede Seite die Reihen von sich aus zählt; Züge schreibt man hier wie e4 oder { $example }.
look-alike-letter = { $text } ist kein Zug: „{ $letter }“ ist ein kyrillischer Buchstabe, der nur wie das lateinische „{ $latin }“ aussieht.
unknown-piece-letter = { $text } ist kein Zug: „{ $letter }“ steht hier für keine Figur; König, Dame, Turm, Läufer und Springer heißen { $letters }.
off-board = Das { $files }x{ $ranks }-Brett hat kein Feld { $squares }.
game-over-checkmate = Die Partie ist beendet: { side } hat durch Matt gewonnen.
game-over-stalemate = Die Partie ist beendet: remis durch Patt.
game-over-centre = Die Partie ist beendet: { side } hat das Zentrum erreicht und gewonnen.
game-over-three-checks = Die Partie ist beendet: { side } hat dreimal Schach geboten und gewonnen.
game-over-explosion = Die Partie ist beendet: { side } hat den König gesprengt und gewonnen.
game-over-horde = Die Partie ist beendet: { side } hat alle Figuren geschlagen und gewonnen.
game-over-race = Die Partie ist beendet: { side } hat die letzte Reihe zuerst erreicht und gewonnen.
game-over-race-drawn = Die Partie ist beendet: remis, da beide Könige angekommen sind.
game-over-no-move = Die Partie ist beendet: { side } hat keinen Zug mehr und damit gewonnen.
not-your-turn = { side } ist am Zug.
no-movement = Ein Zug muss eine Figur auf ein anderes Feld bringen.
pass = Es besteht Zugpflicht; Aussetzen ist nicht erlaubt.
already-there = { piece.nom } steht bereits auf { $end }.
empty-square = Auf { $start } steht keine Figur.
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
twin-on-end = Auf { $end } steht bereits { piece.one }, und keine zweite solche Figur kann dorthin ziehen.
push-for-capture = Kein Bauer kann nach { $end } vorrücken; zum Schlagen schreibt man { $meant }.
move-for-drop = Keine solche Figur auf dem Brett kann nach { $end } ziehen; um { piece.acc } einzusetzen, schreibt man { $meant }.
castling-not-in-variant = In dieser Variante gibt es keine Rochade.
castling-without-king = { side } hat keinen König und kann daher nicht rochieren.
castling-already-done = { side } hat bereits rochiert.
castling-king-moved = { side } darf nicht rochieren, weil der König bereits gezogen hat.
castling-rook-moved = { side } darf nicht { wing } rochieren, weil der Turm von { $rook } bereits gezogen hat.
castling-rook-lost = { side } kann nicht { wing } rochieren, weil der Turm auf { $rook } geschlagen wurde.
castling-other-rook = { side } darf mit diesem Turm nicht rochieren.
castling-no-right = { side } darf nicht mehr { wing } rochieren.
castling-blocked = Die { wing }e Rochade wird von { $others } verhindert.
  .case = dat
path-blocked = { piece.nom } auf { $start } wird von { $others } blockiert.
  .case = dat
pawn-blocked = Der Bauer auf { $start } wird von { $others } blockiert und schlägt nur schräg.
  .case = dat
own-piece = Auf { $end } hat { side } schon eine eigene Figur, { piece.acc }.
nothing-to-capture = Der Bauer auf { $start } zieht nur beim Schlagen schräg, und { $end } ist leer.
en-passant-too-late = Auf { $end } steht nichts, und en passant schlägt man nur einen Bauern, der gerade einen Doppelschritt gemacht hat.
en-passant-first-rank = Auf { $end } steht nichts, und nach einem Bauernschritt von der Grundreihe darf nicht en passant geschlagen werden.
castling-out-of-check = Der König darf nicht rochieren, solange er durch { $others } im Schach steht.
  .case = acc
castling-through-check = Der König darf nicht über ein Feld rochieren, das von { $others } angegriffen wird.
  .case = dat
castling-into-check = Nach der Rochade stünde der König durch { $others } im Schach.
  .case = acc
king-into-check = Der König würde auf { $end } von { $others } angegriffen.
  .case = dat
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
drop-not-in-variant = Figuren werden nur im Crazyhouse eingesetzt.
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
text-after-game = Der Text ab { $text } gehört zu keiner Partie.
unknown-result = Das Result-Tag lautet { $text }, was sich in PGN nicht ausdrücken lässt.
results-differ = Das Result-Tag lautet { $tag }, die Züge enden aber mit { $result }.
result-against-board = Als Ergebnis steht { $result }, auf dem Brett endete die Partie aber { $board }.
played-on-fivefold = Die Partie war durch fünffache Stellungswiederholung bereits remis.
played-on-75-moves = Die Partie war nach der 75-Züge-Regel bereits remis.
played-on-material = Die Partie war wegen ungenügenden Materials bereits remis.
undecoded-bytes = Einige Zeichen ließen sich nicht dekodieren; der Text hat vielleicht eine andere Kodierung.
winner-cannot-win = { side } ist als Sieger eingetragen, hätte aber mit keiner Folge regelgemäßer Züge matt setzen können.
illegal-after-gap = { $refusal } Der { $number }. Zug von { side } scheint zu fehlen.
illegal-in-these-letters = { $refusal } Die Partie ist regelgemäß mit den Figurenbuchstaben von: { $codes }.
no-position = Die Partie braucht eine Ausgangsstellung, hat aber kein FEN-Tag; es gilt die übliche.
chess960-implied = Die Rochaderechte passen nur zu Chess960; die Partie wird nach dessen Regeln gelesen.
stale-castling = Zu den Rochaderechten { $text } fehlen König oder Turm; sie entfallen.
lone-knight = Das „N“ vor { $text } kann ein Springer oder das Zeichen für eine Neuerung sein; es gehört direkt an seinen Zug.
brace-in-comment = Dieser Kommentar enthält eine öffnende Klammer; vielleicht wurde er nicht geschlossen und hat Züge verschluckt.
moves-after-semicolon = Ein Semikolon macht den Rest der Zeile zum Kommentar; die Züge danach werden nicht gespielt.
repeated-tag = Das Tag { $text } kommt noch einmal vor; dort beginnt deshalb eine neue Partie.
move-number = Die Nummer { $text } passt nicht: Hier steht der { $number }. Zug von { side } an.
false-capture = Der Zug ist als Schlagzug notiert, schlägt aber nichts.
false-check = Der Zug ist als Schach notiert, bietet aber keines.
false-double-check = Der Zug ist als Doppelschach oder Matt notiert, ist aber keines von beiden.
false-mate = Der Zug ist als Matt notiert, beendet die Partie aber nicht.
cut-short = Der Text endet vor dem Ergebnis der Partie; vielleicht ist er abgeschnitten.

## Rulings

ruling-already-won = { side } hat auf dem Brett bereits gewonnen.
ruling-already-drawn = Die Partie ist bereits remis.
ruling-time-forfeit = { side } gewinnt auf Zeit, da ein Matt noch möglich ist.
ruling-time-forfeit-unproved = { side } gewinnt auf Zeit, da ein Sieg nicht ausgeschlossen wurde.
ruling-time-draw = Die Zeit ist abgelaufen, doch die Partie ist remis.
ruling-dead-position = Die Stellung ist tot, die Partie also remis.
ruling-alive = Ein Matt ist noch möglich, also wird weitergespielt.
ruling-not-proved-dead = Die Stellung ist nicht als tot erwiesen, also wird weitergespielt.
cannot-material = { side } hat zu wenig Material zum Gewinnen.
cannot-check-with-piece = Die Bauern sind blockiert, und { side } kann mit { piece.dat } nie Schach bieten.
cannot-check = Die Bauern sind blockiert, und { side } kann nie Schach bieten.
cannot-trap = Die Bauern sind blockiert, und wann immer { side } Schach bietet, hat der König ein Fluchtfeld.
cannot-in-any-line = { side } kann mit keiner Folge regelgemäßer Züge matt setzen.
