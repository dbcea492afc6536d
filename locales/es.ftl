# Spanish, model-written. The cases are plain, of (de, del) and to (a, al).

## Parts of sentences

list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-nor = { $first } ni { $last }
piece-on = { $case ->
   *[plain] { piece.the }
    [of] { piece.of }
    [to] { piece.to }
  } de { $square }
piece = { $piece ->
   *[pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
    [king] rey
  }
  .the = { $piece ->
    [rook] la
    [queen] la
   *[other] el
  } { piece }
  .of = { $piece ->
    [rook] de la
    [queen] de la
   *[other] del
  } { piece }
  .to = { $piece ->
    [rook] a la
    [queen] a la
   *[other] al
  } { piece }
  .none = { $piece ->
    [rook] ninguna
    [queen] ninguna
   *[other] ningún
  } { piece }
  .ending = { $piece ->
    [rook] a
    [queen] a
   *[other] o
  }
side = las { $side ->
   *[white] blancas
    [black] negras
  }
wing = { $wing ->
   *[king] corto
    [queen] largo
  }

## Objections

unreadable = { $text } no es una jugada; escribe una como e4, { $example }, O-O o e2e4.
no-square = { $text } no es una casilla.
descriptive-notation = { $text } es notación descriptiva, en la que cada bando cuenta las filas desde su lado; escribe la jugada como e4 o { $example }.
look-alike-letter = { $text } no es una jugada: «{ $letter }» es una letra cirílica que solo se parece a la «{ $latin }» latina.
latin-letter = { $text } no es una jugada: «{ $letter }» es una letra latina que solo se parece a la «{ $cyrillic }» cirílica.
unknown-piece-letter = { $text } no es una jugada: «{ $letter }» no designa aquí ninguna pieza; rey, dama, torre, alfil y caballo son { $letters }.
off-board = El tablero de { $files }x{ $ranks } no tiene la casilla { $squares }.
  .join = list-nor
game-over-checkmate = La partida ha terminado: { outcome-checkmate }
game-over-earlier = La partida ha terminado: { $outcome }
game-over-stalemate = La partida ha terminado: tablas por ahogado.
game-over-centre = La partida ha terminado: { outcome-centre }
game-over-three-checks = La partida ha terminado: { outcome-three-checks }
game-over-explosion = La partida ha terminado: { outcome-explosion }
game-over-horde = La partida ha terminado: { outcome-horde }
game-over-race = La partida ha terminado: { outcome-race }
game-over-race-drawn = La partida ha terminado: tablas, porque llegaron los dos reyes.
game-over-no-move = La partida ha terminado: { outcome-no-move }
not-your-turn = Juegan { side }.
opposing-piece = { piece.the } de { $start } es de { side }, y juegan las { $side ->
   *[white] negras
    [black] blancas
  }.
no-movement = Una jugada debe llevar una pieza a otra casilla.
pass = No se puede pasar el turno.
already-there = { piece.the } ya está en { $end }.
empty-square = No hay ninguna pieza en { $start }.
no-such-piece = { side } no tienen { piece.none }.
no-such-piece-on-square = { side } no tienen { piece.none } en { $start }.
no-such-piece-on-file = { side } no tienen { piece.none } en la columna { $file }.
no-such-piece-on-rank = { side } no tienen { piece.none } en la fila { $rank }.
only-in-pocket = { piece.the } está en la reserva, no en el tablero; para colocarl{ piece.ending }, escribe { $meant }.
nothing-to-drop = { side } no tienen { piece.none } en la reserva.
ambiguous = Eso podría significar { $moves }.
pawn-shape = El peón avanza en línea recta una casilla, o dos desde su fila inicial, así que no puede ir de { $start } a { $end }.
pawn-capture-shape = El peón solo cambia de columna al capturar, avanzando una casilla en diagonal, así que no puede ir de { $start } a { $end }.
pawn-backwards = El peón nunca retrocede ni se mueve de lado, así que no puede ir de { $start } a { $end }.
pawn-captures-ahead = El peón captura en diagonal y nunca de frente, así que desde { $start } no puede capturar en { $end }.
knight-shape = El caballo se mueve dos casillas en una dirección y una hacia un lado, así que no puede ir de { $start } a { $end }.
bishop-shape = El alfil se mueve en diagonal, así que no puede ir de { $start } a { $end }.
bishop-colour = El alfil siempre va por casillas del mismo color, así que el de { $start } nunca puede llegar a { $end }.
rook-shape = La torre se mueve por filas y columnas, así que no puede ir de { $start } a { $end }.
queen-shape = La dama se mueve por filas, columnas y diagonales, así que no puede ir de { $start } a { $end }.
king-shape = El rey se mueve de casilla en casilla, así que no puede ir de { $start } a { $end }.
twin-on-end = { piece.the } ya está en { $end }, y no hay otr{ piece.ending } que pueda ir allí.
push-for-capture = Ningún peón puede avanzar a { $end }; para capturar, escribe { $meant }.
move-for-drop = { piece.none } del tablero puede ir a { $end }; para colocar { piece.the } de la reserva, escribe { $meant }.
castling-not-in-variant = En esta variante no hay enroque.
castling-without-king = { side } no tienen rey, así que no pueden enrocar.
castling-already-done = { side } ya han enrocado.
castling-king-moved = { side } no pueden enrocar porque el rey ya se ha movido.
castling-rook-moved = { side } no pueden hacer el enroque { wing } porque la torre de { $rook } ya se ha movido.
castling-rook-lost = { side } no pueden hacer el enroque { wing } porque la torre de { $rook } fue capturada.
castling-other-rook = { side } no tienen derecho a enrocar con esa torre.
castling-no-right = { side } no tienen derecho al enroque { wing }.
castling-blocked = El enroque { wing } está bloqueado por { $others }.
path-blocked = { piece.the } de { $start } está bloquead{ piece.ending } por { $others }.
pawn-blocked = El peón de { $start } está bloqueado por { $others }, y solo captura en diagonal.
own-piece = { side } ya tienen su propi{ piece.ending } { piece } en { $end }.
nothing-to-capture = El peón de { $start } solo se mueve en diagonal para capturar, y { $end } está vacía.
en-passant-too-late = No hay nada en { $end }, y al paso solo se captura un peón que acaba de avanzar dos casillas.
en-passant-first-rank = No hay nada en { $end }, y no se captura al paso un peón que ha salido de la primera fila.
castling-out-of-check = El rey no puede enrocar mientras recibe jaque { $others }.
  .case = of
castling-through-check = El rey no puede enrocar pasando por { $squares }, donde quedaría atacado por { $others }.
  .join = list-nor
castling-into-check = Tras enrocar, el rey recibiría en { $end } jaque { $others }.
  .case = of
king-into-check = En { $end } el rey quedaría atacado por { $others }.
pinned = { piece.the } de { $start } está clavad{ piece.ending } por { $others }.
en-passant-clears-rank = La captura al paso quita los dos peones de la fila, y el rey quedaría expuesto { $others }.
  .case = to
capture-exposes-king = Al capturar en { $end }, el rey quedaría expuesto { $others }.
  .case = to
check-not-answered = El rey seguiría recibiendo jaque { $others }.
  .case = of
capture-required = Capturar es obligatorio cuando se puede: { $moves }.
own-king-explodes = Capturar en { $end } haría explotar al propio rey en { $king }.
king-cannot-capture = En el ajedrez atómico el rey nunca captura, porque la explosión también lo destruiría.
check-forbidden = Eso daría jaque con { $others }, y en la carrera de reyes los jaques están prohibidos.
drop-not-in-variant = Solo en Crazyhouse se colocan piezas de la reserva.
drop-on-piece = Al colocar una pieza no se puede capturar { $others }.
drop-pawn-on-end-rank = No se puede colocar un peón en la primera ni en la última fila.
promotion-required = El peón debe coronar en { $end }: elige una pieza.
promotion-not-due = Solo corona el peón que llega a la última fila.
promotion-wrong-piece = Un peón no puede convertirse en { piece } al coronar.

## Findings

illegal-move = { $refusal }
unknown-variant = No se conoce la variante { $text }.
bad-fen = La etiqueta FEN no es una posición: { $fault }.
unclosed-comment = Este comentario no se cierra.
unclosed-variation = Esta variante no se cierra.
variation-without-move = Una variante debe seguir a la jugada que sustituye.
bad-tag = { $text } no se puede leer como etiqueta, que lleva un nombre y un valor entre comillas en una sola línea.
stray-symbol = { $text } no significa nada aquí.
too-many-plies = La partida tiene más de { $limit } medias jugadas, y el resto no se comprueba.
nested-too-deeply = Las variantes se anidan a más de { $limit } niveles.
game-too-long = La partida ocupa más de 2 MiB, y el resto se omite.
too-many-words = La partida tiene más de { $limit } palabras, signos y comentarios, y el resto se omite.
text-after-game = El texto a partir de { $text } no pertenece a ninguna partida.
unknown-result = La etiqueta Result dice { $text }, que no se puede expresar en PGN.
results-differ = La etiqueta Result dice { $tag }, pero las jugadas terminan con { $result }.
result-not-tagged = { results-differ }
second-result = Las jugadas terminan con { $result }, pero sigue { $other }. Deja un solo resultado.
records-differ = El resultado es dudoso: esta planilla da { $result }, y la otra { $other }.
starts-differ = Este registro tiene otra posición inicial u otras reglas que el primero.
result-against-board = El resultado anotado es { $result }, pero en el tablero la partida terminó { $board }.
win-after-draw = El resultado indicado es { $result }, pero la partida ya era tablas por quíntuple repetición o por la regla de las 75 jugadas.
played-on-fivefold = La partida ya era tablas por quíntuple repetición.
played-on-75-moves = La partida ya era tablas por la regla de las 75 jugadas.
played-on-material = La partida ya era tablas por material insuficiente.
undecoded-bytes = Algunos caracteres no se pudieron decodificar; puede que el texto tenga otra codificación.
winner-cannot-win = { side } figuran como ganadoras, pero no podían ganar con ninguna serie de jugadas legales.
illegal-after-gap = { $refusal } Parece faltar la jugada { $number } de { side }.
illegal-in-these-letters = { $refusal } La partida es legal con las letras de piezas de: { $codes }.
king-move-for-castling = { $refusal } Para enrocar, escribe { $meant }.
illegal-move-stood = { $refusal } La jugada se mantuvo, así que la partida termina antes de ella.
sure-does-not-fit = La jugada { $text } está confirmada con «sure», pero ninguna lectura de la partida encaja con ella.
no-position = La partida necesita una posición inicial, pero no tiene etiqueta FEN, así que se toma la habitual.
chess960-implied = Los derechos de enroque solo encajan en Chess960, así que la partida se lee con sus reglas.
stale-castling = Los derechos de enroque { $text } carecen de su rey o de su torre, y se descartan.
lone-knight = La «N» antes de { $text } puede ser un caballo o el signo de novedad; únela a su jugada.
brace-in-comment = Este comentario contiene una llave de apertura, así que quizá no se cerró y se ha tragado jugadas.
moves-after-semicolon = Un punto y coma convierte el resto de la línea en comentario, así que las jugadas que siguen no se juegan.
swallowed-by-brace = Este comentario no se cerró y se ha tragado jugadas; falta una llave antes de ellas.
swallowed-by-semicolon = Un punto y coma convierte el resto de la línea en comentario, y este se ha tragado jugadas; en su lugar debe ir un espacio.
repeated-tag = La etiqueta { $text } vuelve a aparecer, así que se entiende que ahí empieza otra partida.
no-result = La etiqueta da un resultado, pero las jugadas terminan sin él, así que quizá falten algunas.
variations-left-out = Se omiten las variantes, porque con ellas la respuesta superaría los 4 MiB.
move-number = El número { $text } no encaja aquí, donde toca la jugada { $number } de { side }.
numbers-run-ahead = { move-number } Ningún número posterior encaja, así que parecen faltar jugadas.
numbers-fall-behind = { move-number } Ningún número posterior encaja, así que puede haber jugadas repetidas.
false-capture = La jugada está marcada como captura, pero no captura nada.
false-check = La jugada está marcada como jaque, pero no lo da.
false-double-check = La jugada está marcada como jaque doble o mate, pero no es ninguno de los dos.
false-mate = La jugada está marcada como mate, pero no termina la partida.
cut-short = El texto termina antes del resultado de la partida, así que puede estar cortado.
no-moves = El texto termina tras las etiquetas de esta partida, sin jugadas ni resultado, así que parece estar cortado.
nothing-read = No se puede leer ninguna jugada en esta partida.
stood-is-legal = La jugada { $text } está marcada con «stood», pero es legal; ese comentario va justo después de la jugada ilegal.
mark-without-move = El comentario { $text } no sigue a ninguna jugada. Escríbelo justo después de la jugada a la que se refiere.
nearly-a-mark = Este comentario no se tiene en cuenta. Para que surta efecto, escribe { $text } en un comentario aparte, tras la jugada.
unconfirmed = Esta partida es una reconstrucción propuesta, que nadie ha aceptado.
note-left = Esta nota de la reconstrucción señala un error o ha sido editada. Corrige lo que indica, saca de ella tu propio texto y bórrala.

## Rulings

ruling-already-over = La partida ya había terminado { $moment }.
ruling-play-goes-on = La partida continúa.
ruling-can-mate = { side } aún podrían dar mate.
ruling-can-win = { side } aún podrían ganar en el tablero.
ruling-undecided = No se ha demostrado ni descartado que { side } puedan ganar.
cannot-material = { side } no tienen material suficiente para ganar.
cannot-check-with-piece = Los peones están bloqueados, y { side } nunca podrán dar jaque con { piece.the }.
cannot-check = Los peones están bloqueados, y { side } nunca podrán dar jaque.
cannot-trap = Los peones están bloqueados, y siempre que { side } den jaque, el rey tendrá una casilla de escape.
cannot-reach-centre = Los peones están bloqueados, y { side } no pueden llegar al centro ni dar mate.
cannot-explode = Nunca se podrá capturar nada, y { side } no pueden hacer explotar al rey ni dar mate.
cannot-run-out = Nunca se podrá capturar nada, y { side } siempre tendrán una jugada.
cannot-in-any-line = { side } no pueden ganar con ninguna serie de jugadas legales.
cannot-in-time = { side } no pueden ganar con ninguna serie de jugadas legales antes de que la partida sea tablas por la regla de las 75 jugadas o por repetición.

## Outcomes

outcome-checkmate = { side } ganaron por jaque mate.
outcome-centre = { side } ganaron al llegar al centro.
outcome-three-checks = { side } ganaron al dar tres jaques.
outcome-explosion = { side } ganaron al hacer explotar al rey.
outcome-horde = { side } ganaron al capturar todas las piezas.
outcome-race = { side } ganaron al llegar primero a la última fila.
outcome-no-move = { side } ganaron al quedarse sin jugadas.
outcome-stalemate = La partida es tablas por ahogado.
outcome-race-drawn = La partida es tablas, porque los dos reyes llegaron a la última fila.
outcome-no-piece = { side } ganaron al perder todas sus piezas.
outcome-material = La partida es tablas por material insuficiente.
outcome-dead-position = Es una posición muerta, así que la partida es tablas.
outcome-75-moves = La partida es tablas por la regla de las 75 jugadas.
outcome-50-moves = La partida es tablas por la regla de las 50 jugadas.
outcome-fivefold = La partida es tablas por quíntuple repetición.
outcome-threefold = La partida es tablas por triple repetición.
outcome-time-forfeit = { side } ganaron por tiempo.
outcome-time-draw = { side } agotaron su tiempo, pero el rival no puede ganar, así que la partida es tablas.
outcome-resignation = { side } ganaron por abandono.
outcome-resignation-draw = { side } abandonaron, pero el rival no puede ganar, así que la partida es tablas.
outcome-agreement = La partida es tablas de común acuerdo.
outcome-recorded-win = { side } ganaron, según el registro.
outcome-recorded-draw = La partida es tablas, según el registro.
outcome-undecided = No se conoce el resultado, porque la búsqueda llegó a su límite.

## Claims

at-the-start = al principio
after-move = tras { $number } { $played }
before-move = antes de la jugada { $number } de { side }
claim-refused = La reclamación no procede.
claim-stood = La posición se ha dado { $times } veces{ $times ->
    [3] { ":" }
    [4] { ":" }
    [5] { ":" }
   *[other] , las últimas
  } { $moments }.
claim-stood-too-seldom = La posición solo se ha dado { $times ->
    [1] una vez
   *[other] dos veces
  }, { $moments }, y para las tablas hacen falta tres.
claim-history-missing = No se enviaron las jugadas anteriores a la posición dada, y sin esa parte de la partida no se puede juzgar una repetición.
claim-other-turn = Las piezas también estaban así { $moment }, pero entonces jugaban { side }.
claim-other-castling = Las piezas también estaban así { $moment }, pero entonces { side } aún tenían derecho al enroque { wing }.
claim-other-en-passant = Las piezas también estaban así { $moment }, pero el derecho a capturar al paso era distinto.
claim-other-counters = Las piezas también estaban así { $moment }, pero con otras piezas en la reserva o promocionadas, u otra cuenta de jaques.
claim-quiet = En las últimas { $plies } medias jugadas, desde la jugada { $number }, no hubo capturas ni jugadas de peón.
claim-quiet-too-briefly = La regla de las 50 jugadas exige 100 medias jugadas sin capturas ni jugadas de peón; la cuenta va por { $plies }, a falta de { $lacking }.
claim-no-fifty-move-rule = Esta variante no tiene la regla de las 50 jugadas.

## Faults of a FEN. Each may also stand within another sentence, so none begins with a capital of its own.

fen-link-variant = el enlace es de { $variant }, que no es la variante elegida.
fen-link-empty = el enlace no contiene ningún FEN.
fen-moves-follow = tras la posición hay jugadas; deben darse aparte del FEN.
fen-no-operation = { $text } sigue a la posición y no es una operación EPD.
fen-counters-twice = los contadores se dan dos veces, como campos y como hmvc o fmvn.
fen-rank-count = el tablero debe tener 8 filas, pero tiene { $count }.
fen-rank-width = la fila { $rank } debe tener 8 casillas, pero tiene { $count }.
fen-rank-symbol = la fila { $rank } tiene { $symbol } en lugar de una pieza o una cifra del 1 al 8.
fen-two-digits = la fila { $rank } tiene dos cifras seguidas, { $text }.
fen-lone-tilde = en la fila { $rank } hay un «~» que no sigue a un caballo, alfil, torre ni dama.
fen-promoted-mark = la pieza de { $square } está marcada con «~» como promocionada, lo que solo existe en Crazyhouse.
fen-pocket-variant = el tablero tiene una reserva, que solo existe en Crazyhouse.
fen-pocket-unclosed = la reserva no termina en «]».
fen-pocket-symbol = la reserva tiene { $symbol } en lugar de una pieza que no sea el rey.
fen-missing-field = falta { $field ->
   *[board] el tablero
    [turn] el turno
    [castling] el campo de enroque
    [en-passant] la casilla al paso
  }; un FEN necesita al menos el tablero, el turno, los derechos de enroque y la casilla al paso.
fen-turn = el turno es { $text } en lugar de «w» o «b».
fen-castling-symbol = el campo de enroque tiene { $symbol } en lugar de «-», KQkq o letras de columna.
fen-en-passant-field = la casilla al paso es { $text } en lugar de una casilla o «-».
fen-counter = el { $field ->
   *[halfmoves] contador de medias jugadas
    [moves] número de jugada
  } es { $text } en lugar de un número de 0 a 4294967295.
fen-check-counter = el contador de jaques es { $text } en lugar de 0 a 3 por bando, como en 3+3.
fen-check-counter-variant = { $text } no es un contador de jugadas, y el de jaques solo existe en Tres jaques.
fen-trailing = { $text } sigue al número de jugada, donde el FEN debería terminar.
fen-castling-variant = se da el derecho de enroque { $letter }, pero esta variante no tiene enroque.
fen-castling-no-piece = se da el derecho de enroque { $letter }, pero { side } no tienen { piece } en { $square }.
fen-castling-no-king = se da el derecho de enroque { $letter }, pero { side } no tienen rey en la fila { $rank }.
fen-castling-no-rook = se da el derecho de enroque { $letter }, pero { side } no tienen en la fila { $rank } torre para el enroque { wing }.
fen-castling-corner = se da el derecho de enroque { $letter }, pero la torre de { $square } no está en una esquina.
fen-castling-twice = el derecho de enroque { $letter } es el segundo de { side } en ese lado del rey.
fen-castling-promoted = un derecho de enroque nombra la torre de { $square }, pero una torre promocionada no puede enrocar.
fen-castling-chess960 = { $fault } (valdría con el enroque de Chess960).
fen-empty-board = el tablero está vacío.
fen-no-king = { side } no tienen rey.
fen-several-kings = { side } tienen { $count } reyes, en { $squares }.
  .join = list-and
fen-horde-kings = hay { $count } reyes en el tablero; en Horda hay exactamente uno.
fen-pawn-on-end-rank = hay un peón en { $square }, en la primera o la última fila.
fen-pawn-in-race = en la Carrera de reyes no hay peones, pero hay uno en { $square }.
fen-en-passant-rank = la casilla al paso es { $square }, pero si juegan { side } debe estar en la fila { $rank }.
fen-en-passant-no-pawn = la casilla al paso es { $square }, pero { side } no tienen peón en { $end }.
fen-en-passant-blocked = la casilla al paso es { $square }, pero { $occupied } está ocupada, así que ningún peón acaba de ir de { $start } a { $end }.
fen-too-many-men = { side } tienen { $count } piezas y peones; caben como mucho { $most }.
fen-too-many-pawns = { side } tienen { $count } peones; no puede haber más de 8.
fen-too-many-promoted = los peones de { side } ({ $pawns }) y sus piezas que solo da la promoción ({ $count }) suman más de los 8 que permite una partida.
fen-kings-touch = los reyes están en casillas contiguas.
fen-too-many-for-race = { side } tienen más piezas que al empezar la Carrera de reyes: { $count } de más.
fen-too-many-for-sets = { piece.the } aparece { $count } veces entre el tablero y las reservas, y solo { $most } en los dos bandos (una pieza promocionada lleva «~» y cuenta como peón).
fen-waiting-side-in-check = { side } reciben jaque { $others }, pero no les toca jugar.
  .case = of
fen-check-in-race = { side } reciben jaque { $others }, y la Carrera de reyes no permite jaques.
  .case = of
fen-impossible-check = { side } reciben jaque { $others }, lo que ninguna última jugada pudo causar.
  .case = of
fen-both-three-checks = según el contador de jaques, los dos bandos han dado tres.
fen-race-over = los dos reyes están en la fila 8 y juegan las negras, así que la carrera ya había terminado.

## Mending

edit-replaced = { $text } se lee como { $number } { $played }.
edit-filled = Se supone que una jugada ilegible es { $number } { $played }.
edit-unmarked = En { $number } { $played } se quita un signo falso de captura, jaque o mate.
edit-inserted = La jugada { $number } { $played } no estaba anotada, y se añade.
edit-deleted = { $text } se omite, por no ser una jugada realizada.
edit-given-up = { $text } viene después de la última jugada que se pudo leer.
edit-renumbered = Los números no encajan a partir de { $text }, y se sustituyen; ahí puede haber jugadas perdidas o repetidas.
mend-doubt = Dudosa: pudo ser { $moves }.
mend-may-have-stood = Las dos planillas tienen { $number } { $text }, que es ilegal. Si de verdad se jugó, pon tras ella el comentario «stood» en una planilla.
mend-set-aside = { $text }, en la línea { $line }, columna { $column }, se toma como comentario, pero puede ser una jugada.
mend-among-prose = { $text }, en la línea { $line }, columna { $column }, se toma como jugada, pero puede ser parte de un comentario.
mend-two-moves = { $text }, en la línea { $line }, columna { $column }, puede ser una jugada de peón o de alfil.
mend-on-sheet = Planilla { $sheet }: { $amendment }
mend-given-up = No se pudieron leer las últimas palabras, que siguen.
mend-not-mended = Sin corregir, en la línea { $line }: { $flaw }
mend-other-tag = La planilla 2 da { $name } como "{ $value }".
