# Spanish, model-written. The cases are plain, of (de, del) and to (a, al).

## Parts of sentences

list-and = { $first } y { $last }
list-or = { $first } o { $last }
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
descriptive-notation = { $text } es notación descriptiva, en la que cada bando cuenta las filas desde su lado; escribe la jugada como e4 o { $example }.
look-alike-letter = { $text } no es una jugada: «{ $letter }» es una letra cirílica que solo se parece a la «{ $latin }» latina.
unknown-piece-letter = { $text } no es una jugada: «{ $letter }» no designa aquí ninguna pieza; rey, dama, torre, alfil y caballo son { $letters }.
off-board = El tablero de { $files }x{ $ranks } no tiene la casilla { $squares }.
game-over-checkmate = La partida ha terminado: { side } ganaron por jaque mate.
game-over-stalemate = La partida ha terminado: tablas por ahogado.
game-over-centre = La partida ha terminado: { side } ganaron al llegar al centro.
game-over-three-checks = La partida ha terminado: { side } ganaron al dar tres jaques.
game-over-explosion = La partida ha terminado: { side } ganaron al hacer explotar al rey.
game-over-horde = La partida ha terminado: { side } ganaron al capturar todas las piezas.
game-over-race = La partida ha terminado: { side } ganaron al llegar primero a la última fila.
game-over-race-drawn = La partida ha terminado: tablas, porque llegaron los dos reyes.
game-over-no-move = La partida ha terminado: { side } ganaron al quedarse sin jugadas.
not-your-turn = Juegan { side }.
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
castling-through-check = El rey no puede enrocar pasando por una casilla atacada por { $others }.
castling-into-check = Tras enrocar, el rey recibiría jaque { $others }.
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
text-after-game = El texto a partir de { $text } no pertenece a ninguna partida.
unknown-result = La etiqueta Result dice { $text }, que no se puede expresar en PGN.
results-differ = La etiqueta Result dice { $tag }, pero las jugadas terminan con { $result }.
result-against-board = El resultado anotado es { $result }, pero en el tablero la partida terminó { $board }.
played-on-fivefold = La partida ya era tablas por quíntuple repetición.
played-on-75-moves = La partida ya era tablas por la regla de las 75 jugadas.
played-on-material = La partida ya era tablas por material insuficiente.
undecoded-bytes = Algunos caracteres no se pudieron decodificar; puede que el texto tenga otra codificación.
winner-cannot-win = { side } figuran como ganadoras, pero no podían dar mate con ninguna serie de jugadas legales.
illegal-after-gap = { $refusal } Parece faltar la jugada { $number } de { side }.
illegal-in-these-letters = { $refusal } La partida es legal con las letras de piezas de: { $codes }.
no-position = La partida necesita una posición inicial, pero no tiene etiqueta FEN, así que se toma la habitual.
chess960-implied = Los derechos de enroque solo encajan en Chess960, así que la partida se lee con sus reglas.
stale-castling = Los derechos de enroque { $text } no tienen su rey y su torre, y se descartan.
lone-knight = La «N» antes de { $text } puede ser un caballo o el signo de novedad; únela a su jugada.
brace-in-comment = Este comentario contiene una llave de apertura, así que quizá no se cerró y se ha tragado jugadas.
moves-after-semicolon = Un punto y coma convierte el resto de la línea en comentario, así que las jugadas que siguen no se juegan.
repeated-tag = La etiqueta { $text } vuelve a aparecer, así que se entiende que ahí empieza otra partida.
move-number = El número { $text } no encaja aquí, donde toca la jugada { $number } de { side }.
false-capture = La jugada está marcada como captura, pero no captura nada.
false-check = La jugada está marcada como jaque, pero no lo da.
false-double-check = La jugada está marcada como jaque doble o mate, pero no es ninguno de los dos.
false-mate = La jugada está marcada como mate, pero no termina la partida.
cut-short = El texto termina antes del resultado de la partida, así que puede estar cortado.

## Rulings

ruling-already-won = { side } ya han ganado en el tablero.
ruling-already-drawn = La partida ya es tablas.
ruling-time-forfeit = { side } ganan por tiempo, porque aún es posible el mate.
ruling-time-forfeit-unproved = { side } ganan por tiempo, porque no se ha descartado que puedan ganar.
ruling-time-draw = Ha caído la bandera, pero la partida es tablas.
ruling-dead-position = Es una posición muerta, así que la partida es tablas.
ruling-alive = Aún es posible el mate, así que la partida continúa.
ruling-not-proved-dead = No se ha demostrado que la posición esté muerta, así que la partida continúa.
cannot-material = { side } no tienen material suficiente para ganar.
cannot-check-with-piece = Los peones están bloqueados, y { side } nunca podrán dar jaque con { piece.the }.
cannot-check = Los peones están bloqueados, y { side } nunca podrán dar jaque.
cannot-trap = Los peones están bloqueados, y siempre que { side } den jaque, el rey tendrá una casilla de escape.
cannot-in-any-line = { side } no pueden dar mate con ninguna serie de jugadas legales.
