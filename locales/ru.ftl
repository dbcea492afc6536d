# Russian, model-written. The cases are nom, gen, acc and ins.

## Parts of sentences

list-and = { $first } и { $last }
list-or = { $first } или { $last }
piece-on = { $case ->
   *[nom] { piece }
    [gen] { piece.gen }
    [acc] { piece.acc }
    [ins] { piece.ins }
  } на { $square }
piece = { $piece ->
   *[pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
    [king] король
  }
  .gen = { $piece ->
   *[pawn] пешки
    [knight] коня
    [bishop] слона
    [rook] ладьи
    [queen] ферзя
    [king] короля
  }
  .acc = { $piece ->
    [pawn] пешку
    [rook] ладью
   *[other] { piece.gen }
  }
  .ins = { $piece ->
   *[pawn] пешкой
    [knight] конём
    [bishop] слоном
    [rook] ладьёй
    [queen] ферзём
    [king] королём
  }
  .ending = { $piece ->
    [pawn] а
    [rook] а
   *[other] { "" }
  }
side = { $side ->
   *[white] белые
    [black] чёрные
  }
  .gen = { $side ->
   *[white] белых
    [black] чёрных
  }
wing = в { $wing ->
   *[king] короткую
    [queen] длинную
  } сторону

## Objections

unreadable = { $text } — не ход; ходы записывают так: e4, { $example }, O-O или e2e4.
descriptive-notation = { $text } — описательная нотация, в которой каждая сторона считает горизонтали от себя; запишите ход как e4 или { $example }.
look-alike-letter = { $text } — не ход: буква «{ $letter }» в нём кириллическая и лишь похожа на латинскую «{ $latin }».
unknown-piece-letter = { $text } — не ход: «{ $letter }» здесь не обозначает фигуру; король, ферзь, ладья, слон и конь — это { $letters }.
off-board = На доске { $files }x{ $ranks } нет поля { $squares }.
game-over-checkmate = Партия окончена: { side } поставили мат.
game-over-stalemate = Партия окончена: пат, ничья.
game-over-centre = Партия окончена: { side } выиграли, достигнув центра.
game-over-three-checks = Партия окончена: { side } выиграли, объявив три шаха.
game-over-explosion = Партия окончена: { side } выиграли, взорвав короля.
game-over-horde = Партия окончена: { side } выиграли, взяв все фигуры.
game-over-race = Партия окончена: { side } выиграли, первыми достигнув последней горизонтали.
game-over-race-drawn = Партия окончена: ничья, так как оба короля дошли до финиша.
game-over-no-move = Партия окончена: { side } выиграли, оставшись без ходов.
not-your-turn = Сейчас ход { side.gen }.
no-movement = Ход должен переместить фигуру на другое поле.
pass = Пропускать ход нельзя.
already-there = { piece } уже стоит на { $end }.
empty-square = На { $start } нет фигуры.
no-such-piece = У { side.gen } нет { piece.gen }.
no-such-piece-on-square = У { side.gen } нет { piece.gen } на { $start }.
no-such-piece-on-file = У { side.gen } нет { piece.gen } на вертикали { $file }.
no-such-piece-on-rank = У { side.gen } нет { piece.gen } на { $rank }-й горизонтали.
only-in-pocket = { piece } в резерве, а не на доске; чтобы выставить фигуру, напишите { $meant }.
nothing-to-drop = У { side.gen } нет { piece.gen } в резерве.
ambiguous = Это может означать { $moves }.
pawn-shape = Пешка ходит прямо вперёд на одно поле, а с начальной горизонтали на два, поэтому не может пойти с { $start } на { $end }.
pawn-capture-shape = Пешка меняет вертикаль только при взятии на одно поле вперёд по диагонали, поэтому не может пойти с { $start } на { $end }.
pawn-backwards = Пешка не ходит ни назад, ни вбок, поэтому не может пойти с { $start } на { $end }.
pawn-captures-ahead = Пешка бьёт по диагонали, а не прямо, поэтому с { $start } не может взять на { $end }.
knight-shape = Конь ходит на два поля прямо и на одно вбок, поэтому не может пойти с { $start } на { $end }.
bishop-shape = Слон ходит по диагоналям, поэтому не может пойти с { $start } на { $end }.
bishop-colour = Слон ходит по полям одного цвета, поэтому с { $start } он никогда не попадёт на { $end }.
rook-shape = Ладья ходит по горизонталям и вертикалям, поэтому не может пойти с { $start } на { $end }.
queen-shape = Ферзь ходит по горизонталям, вертикалям и диагоналям, поэтому не может пойти с { $start } на { $end }.
king-shape = Король ходит на одно поле, поэтому не может пойти с { $start } на { $end }.
twin-on-end = На { $end } уже стоит { piece }, и другая такая фигура не может туда пойти.
push-for-capture = Ни одна пешка не может пойти на { $end } прямо; для взятия напишите { $meant }.
move-for-drop = На доске нет { piece.gen } с ходом на { $end }; чтобы выставить фигуру из резерва, напишите { $meant }.
castling-not-in-variant = В этом варианте нет рокировки.
castling-without-king = У { side.gen } нет короля, поэтому рокировка невозможна.
castling-already-done = { side } уже рокировали.
castling-king-moved = { side } не могут рокировать, потому что король уже ходил.
castling-rook-moved = { side } не могут рокировать { wing }, потому что ладья с { $rook } уже ходила.
castling-rook-lost = { side } не могут рокировать { wing }, потому что ладья на { $rook } была взята.
castling-other-rook = У { side.gen } нет права на рокировку с этой ладьёй.
castling-no-right = У { side.gen } нет права на рокировку { wing }.
castling-blocked = Рокировка { wing } невозможна: путь перекрыт { $others }.
  .case = ins
path-blocked = Путь { piece.gen } с { $start } перекрыт { $others }.
  .case = ins
pawn-blocked = Пешка на { $start } заблокирована { $others }, а бьёт она только по диагонали.
  .case = ins
own-piece = На { $end } уже стоит { piece } { side.gen }, а свои фигуры не бьют.
nothing-to-capture = Пешка на { $start } ходит по диагонали только при взятии, а поле { $end } пусто.
en-passant-too-late = Поле { $end } пусто, а на проходе берут только пешку, которая только что пошла на два поля.
en-passant-first-rank = Поле { $end } пусто, а после хода пешки с первой горизонтали брать на проходе нельзя.
castling-out-of-check = Нельзя рокировать, пока король под шахом от { $others }.
  .case = gen
castling-through-check = Нельзя рокировать через поле, атакованное { $others }.
  .case = ins
castling-into-check = После рокировки король оказался бы под шахом от { $others }.
  .case = gen
king-into-check = На { $end } король был бы атакован { $others }.
  .case = ins
pinned = { piece } на { $start } связан{ piece.ending } { $others }.
  .case = ins
en-passant-clears-rank = При взятии на проходе обе пешки уходят с горизонтали, и король попал бы под удар { $others }.
  .case = gen
capture-exposes-king = После взятия на { $end } король попал бы под удар { $others }.
  .case = gen
check-not-answered = Король остался бы под шахом от { $others }.
  .case = gen
capture-required = Если взятие возможно, оно обязательно: { $moves }.
own-king-explodes = Взятие на { $end } взорвало бы своего короля на { $king }.
king-cannot-capture = В атомных шахматах король не берёт фигуры, потому что взрыв уничтожил бы и его.
check-forbidden = Это был бы шах { $others }, а в гонке королей шахи запрещены.
  .case = ins
drop-not-in-variant = Фигуры выставляют на доску только в Crazyhouse.
drop-on-piece = Выставляя фигуру, нельзя взять { $others }.
  .case = acc
drop-pawn-on-end-rank = Пешку нельзя выставить на первую или последнюю горизонталь.
promotion-required = На { $end } пешка должна превратиться: выберите фигуру.
promotion-not-due = Превращается только пешка, дошедшая до последней горизонтали.
promotion-wrong-piece = Пешка не может превратиться в { piece.acc }.

## Findings

illegal-move = { $refusal }
unknown-variant = Вариант шахмат { $text } неизвестен.
bad-fen = Тег FEN не задаёт позицию: { $fault }.
unclosed-comment = Этот комментарий не закрыт.
unclosed-variation = Этот вариант не закрыт.
variation-without-move = Вариант должен стоять после хода, который он заменяет.
bad-tag = { $text } не читается как тег: нужны имя и значение в кавычках на одной строке.
stray-symbol = { $text } здесь ничего не означает.
too-many-plies = В партии более { $limit } полуходов; остальные не проверяются.
nested-too-deeply = Глубина вложения вариантов превышает { $limit }.
game-too-long = Запись партии длиннее 2 МиБ; остальное пропущено.
text-after-game = Текст начиная с { $text } не относится ни к одной партии.
unknown-result = В теге Result указано { $text }, а такого результата в PGN нет.
results-differ = В теге Result указано { $tag }, а после ходов стоит { $result }.
result-against-board = Записан результат { $result }, но на доске партия закончилась { $board }.
played-on-fivefold = Партия уже закончилась вничью из-за пятикратного повторения позиции.
played-on-75-moves = Партия уже закончилась вничью по правилу 75 ходов.
played-on-material = Партия уже закончилась вничью из-за недостатка материала.
undecoded-bytes = Некоторые символы не удалось декодировать; возможно, у текста другая кодировка.
winner-cannot-win = { side } записаны победителями, но не могли поставить мат никакой последовательностью возможных ходов.
illegal-after-gap = { $refusal } Похоже, пропущен { $number }-й ход { side.gen }.
illegal-in-these-letters = { $refusal } Партия верна с обозначениями фигур языка: { $codes }.
no-position = Партии нужна начальная позиция, но тега FEN нет, поэтому взята обычная.
chess960-implied = Права на рокировку подходят только для Chess960, поэтому партия читается по этим правилам.
stale-castling = Для прав на рокировку { $text } нет короля или ладьи, поэтому они отброшены.
lone-knight = «N» перед { $text } может означать коня или новинку; напишите букву слитно с её ходом.
brace-in-comment = В этом комментарии есть открывающая скобка: возможно, он не был закрыт и поглотил ходы.
moves-after-semicolon = Точка с запятой превращает остаток строки в комментарий, поэтому ходы после неё не сделаны.
repeated-tag = Тег { $text } встречается снова, поэтому считается, что там начинается новая партия.
move-number = Номер { $text } здесь не подходит: ожидается { $number }-й ход { side.gen }.
false-capture = Ход записан как взятие, но ничего не берёт.
false-check = Ход записан как шах, но шаха нет.
false-double-check = Ход записан как двойной шах или мат, но не является ни тем, ни другим.
false-mate = Ход записан как мат, но не заканчивает партию.
cut-short = Текст обрывается до результата партии; возможно, он неполон.

## Rulings

ruling-already-won = { side } уже выиграли на доске.
ruling-already-drawn = Партия уже закончилась вничью.
ruling-time-forfeit = { side } выигрывают по времени, так как мат ещё возможен.
ruling-time-forfeit-unproved = { side } выигрывают по времени, так как невозможность победы не доказана.
ruling-time-draw = Флажок упал, но партия заканчивается вничью.
ruling-dead-position = Позиция мёртвая, поэтому партия заканчивается вничью.
ruling-alive = Мат ещё возможен, поэтому игра продолжается.
ruling-not-proved-dead = Не доказано, что позиция мёртвая, поэтому игра продолжается.
cannot-material = У { side.gen } недостаточно материала для победы.
cannot-check-with-piece = Пешки заблокированы, и { piece } { side.gen } никогда не сможет объявить шах.
cannot-check = Пешки заблокированы, и { side } никогда не смогут объявить шах.
cannot-trap = Пешки заблокированы, и от любого шаха { side.gen } королю есть куда уйти.
cannot-in-any-line = { side } не могут поставить мат никакой последовательностью возможных ходов.
