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
no-square = { $text } — это не поле доски.
descriptive-notation = { $text } — описательная нотация, в которой каждая сторона считает горизонтали от себя; запишите ход как e4 или { $example }.
look-alike-letter = { $text } — не ход: буква «{ $letter }» в нём кириллическая и лишь похожа на латинскую «{ $latin }».
latin-letter = { $text } — не ход: буква «{ $letter }» в нём латинская и лишь похожа на кириллическую «{ $cyrillic }».
unknown-piece-letter = { $text } — не ход: «{ $letter }» здесь не обозначает фигуру; король, ферзь, ладья, слон и конь — это { $letters }.
off-board = На доске { $files }x{ $ranks } нет поля { $squares }.
game-over-checkmate = Партия окончена: { outcome-checkmate }
game-over-earlier = Партия окончена: { $outcome }
game-over-stalemate = Партия окончена: пат, ничья.
game-over-centre = Партия окончена: { outcome-centre }
game-over-three-checks = Партия окончена: { outcome-three-checks }
game-over-explosion = Партия окончена: { outcome-explosion }
game-over-horde = Партия окончена: { outcome-horde }
game-over-race = Партия окончена: { outcome-race }
game-over-race-drawn = Партия окончена: ничья, так как оба короля дошли до финиша.
game-over-no-move = Партия окончена: { outcome-no-move }
not-your-turn = Сейчас ход { side.gen }.
opposing-piece = На { $start } стоит { piece } { side.gen }, а сейчас ход { $side ->
   *[white] чёрных
    [black] белых
  }.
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
castling-through-check = Нельзя рокировать через { $squares }: там король был бы атакован { $others }.
  .case = ins
castling-into-check = После рокировки король на { $end } оказался бы под шахом от { $others }.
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
too-many-words = В записи партии более { $limit } слов, знаков и комментариев; остальное пропущено.
text-after-game = Текст начиная с { $text } не относится ни к одной партии.
unknown-result = В теге Result указано { $text }, а такого результата в PGN нет.
results-differ = В теге Result указано { $tag }, а после ходов стоит { $result }.
result-not-tagged = { results-differ }
second-result = После ходов стоит { $result }, а затем { $other }. Оставьте один результат.
records-differ = Результат под вопросом: в этой записи { $result }, а в другой { $other }.
starts-differ = В этой записи другая начальная позиция или другие правила, чем в первой.
result-against-board = Записан результат { $result }, но на доске партия закончилась { $board }.
win-after-draw = Указан результат { $result }, но партия уже закончилась вничью из-за пятикратного повторения или по правилу 75 ходов.
played-on-fivefold = Партия уже закончилась вничью из-за пятикратного повторения позиции.
played-on-75-moves = Партия уже закончилась вничью по правилу 75 ходов.
played-on-material = Партия уже закончилась вничью из-за недостатка материала.
undecoded-bytes = Некоторые символы не удалось декодировать; возможно, у текста другая кодировка.
winner-cannot-win = { side } записаны победителями, но не могли выиграть никакой последовательностью возможных ходов.
illegal-after-gap = { $refusal } Похоже, пропущен { $number }-й ход { side.gen }.
illegal-in-these-letters = { $refusal } Партия верна с обозначениями фигур языка: { $codes }.
king-move-for-castling = { $refusal } Рокировка записывается как { $meant }.
illegal-move-stood = { $refusal } Ход остался в силе, поэтому партия заканчивается перед ним.
sure-does-not-fit = Ход { $text } подтверждён пометкой «sure», но ни одно прочтение партии с ним не согласуется.
no-position = Партии нужна начальная позиция, но тега FEN нет, поэтому взята обычная.
chess960-implied = Права на рокировку подходят только для Chess960, поэтому партия читается по этим правилам.
stale-castling = Для прав на рокировку { $text } нет короля или ладьи, поэтому они отброшены.
lone-knight = «N» перед { $text } может означать коня или новинку; напишите букву слитно с её ходом.
brace-in-comment = В этом комментарии есть открывающая скобка: возможно, он не был закрыт и поглотил ходы.
moves-after-semicolon = Точка с запятой превращает остаток строки в комментарий, поэтому ходы после неё не сделаны.
swallowed-by-brace = Этот комментарий не закрыт и поглотил ходы; перед ними не хватает скобки.
swallowed-by-semicolon = Точка с запятой превращает остаток строки в комментарий, и этот комментарий поглотил ходы; вместо неё нужен пробел.
repeated-tag = Тег { $text } встречается снова, поэтому считается, что там начинается новая партия.
no-result = В теге указан результат, но ходы обрываются без него; возможно, часть ходов потеряна.
variations-left-out = Варианты опущены, так как с ними ответ превысил бы 4 МиБ.
move-number = Номер { $text } здесь не подходит: ожидается { $number }-й ход { side.gen }.
numbers-run-ahead = { move-number } Дальнейшие номера тоже не подходят, поэтому, видимо, часть ходов пропущена.
numbers-fall-behind = { move-number } Дальнейшие номера тоже не подходят; возможно, часть ходов записана дважды.
false-capture = Ход записан как взятие, но ничего не берёт.
false-check = Ход записан как шах, но шаха нет.
false-double-check = Ход записан как двойной шах или мат, но не является ни тем, ни другим.
false-mate = Ход записан как мат, но не заканчивает партию.
cut-short = Текст обрывается до результата партии; возможно, он неполон.
no-moves = Текст обрывается после тегов этой партии, без ходов и результата; видимо, он неполон.
nothing-read = В этой партии не удаётся прочитать ни одного хода.
stood-is-legal = Ход { $text } помечен «stood», но он возможен; этот комментарий ставится сразу после невозможного хода.
mark-without-move = Комментарий { $text } стоит не после хода. Напишите его сразу после хода, к которому он относится.
nearly-a-mark = Этот комментарий не учитывается. Чтобы он подействовал, напишите { $text } отдельным комментарием после хода.
unconfirmed = Эта партия восстановлена предположительно, и никто её не утвердил.
note-left = Это примечание, оставленное при восстановлении, сообщает об ошибке или было изменено. Исправьте указанное в нём, вынесите из него свой текст и удалите его.

## Rulings

ruling-already-over = Партия была окончена уже { $moment }.
ruling-play-goes-on = Игра продолжается.
ruling-can-mate = { side } ещё могли бы поставить мат.
ruling-can-win = { side } ещё могли бы выиграть на доске.
ruling-undecided = Ни возможность, ни невозможность победы { side.gen } не доказана.
cannot-material = У { side.gen } недостаточно материала для победы.
cannot-check-with-piece = Пешки заблокированы, и { piece } { side.gen } никогда не сможет объявить шах.
cannot-check = Пешки заблокированы, и { side } никогда не смогут объявить шах.
cannot-trap = Пешки заблокированы, и от любого шаха { side.gen } королю есть куда уйти.
cannot-reach-centre = Пешки заблокированы, и { side } не могут ни достичь центра, ни поставить мат.
cannot-explode = Взятий больше не будет, и { side } не могут ни взорвать короля, ни поставить мат.
cannot-run-out = Взятий больше не будет, и { side } всегда смогут сделать ход.
cannot-in-any-line = { side } не могут выиграть никакой последовательностью возможных ходов.
cannot-in-time = { side } не могут выиграть раньше, чем наступит ничья по правилу 75 ходов или из-за повторения позиции.

## Outcomes

outcome-checkmate = { side } поставили мат.
outcome-centre = { side } выиграли, достигнув центра.
outcome-three-checks = { side } выиграли, объявив три шаха.
outcome-explosion = { side } выиграли, взорвав короля.
outcome-horde = { side } выиграли, взяв все фигуры.
outcome-race = { side } выиграли, первыми достигнув последней горизонтали.
outcome-no-move = { side } выиграли, оставшись без ходов.
outcome-stalemate = Пат, партия закончилась вничью.
outcome-race-drawn = Ничья: оба короля достигли последней горизонтали.
outcome-no-piece = { side } выиграли, отдав все фигуры.
outcome-material = Ничья: недостаточно материала для победы.
outcome-dead-position = Позиция мёртвая, поэтому партия заканчивается вничью.
outcome-75-moves = Ничья по правилу 75 ходов.
outcome-50-moves = Ничья по правилу 50 ходов.
outcome-fivefold = Ничья из-за пятикратного повторения позиции.
outcome-threefold = Ничья из-за троекратного повторения позиции.
outcome-time-forfeit = { side } выиграли по времени.
outcome-time-draw = { side } просрочили время, но соперник не может выиграть, поэтому ничья.
outcome-resignation = { side } выиграли, так как соперник сдался.
outcome-resignation-draw = { side } сдались, но соперник не может выиграть, поэтому ничья.
outcome-agreement = Ничья по соглашению сторон.
outcome-recorded-win = Согласно записи, выиграли { side }.
outcome-recorded-draw = Согласно записи, партия закончилась вничью.
outcome-undecided = Результат неизвестен, потому что перебор достиг предела.

## Claims

at-the-start = в начале
after-move = после { $number } { $played }
before-move = перед { $number }-м ходом { side.gen }
claim-refused = Требование ничьей отклонено.
claim-stood = Позиция возникала { $times } { $times ->
    [few] раза
   *[other] раз
  }{ $times ->
    [3] { ":" }
    [4] { ":" }
    [5] { ":" }
   *[other] , последние из них —
  } { $moments }.
claim-stood-too-seldom = Позиция возникала только { $times ->
    [1] один раз
   *[other] два раза
  } — { $moments }, а для ничьей нужно три.
claim-history-missing = Ходы до заданной позиции не переданы, а без них нельзя судить о повторении.
claim-other-turn = Фигуры стояли так же и { $moment }, но тогда был ход { side.gen }.
claim-other-castling = Фигуры стояли так же и { $moment }, но тогда { side } ещё имели право рокировать { wing }.
claim-other-en-passant = Фигуры стояли так же и { $moment }, но право на взятие на проходе было иным.
claim-other-counters = Фигуры стояли так же и { $moment }, но отличались запас, превращённые фигуры или счёт шахов.
claim-quiet = С { $number }-го хода не было ни взятий, ни ходов пешкой; полуходов с тех пор: { $plies }.
claim-quiet-too-briefly = По правилу 50 ходов нужно 100 полуходов без взятий и ходов пешкой; сделано { $plies }, осталось { $lacking }.
claim-no-fifty-move-rule = В этом варианте нет правила 50 ходов.

## Faults of a FEN. Each may also stand within another sentence, so none begins with a capital of its own.

fen-link-variant = ссылка относится к варианту { $variant }, а выбран другой.
fen-link-empty = в ссылке нет FEN.
fen-moves-follow = после позиции идут ходы; их нужно указать отдельно от FEN.
fen-no-operation = { $text } идёт после позиции и не является операцией EPD.
fen-counters-twice = счётчики заданы дважды: полями и через hmvc или fmvn.
fen-rank-count = на доске должно быть 8 горизонталей, а их { $count }.
fen-rank-width = на { $rank }-й горизонтали должно быть 8 полей, а их { $count }.
fen-rank-symbol = на { $rank }-й горизонтали стоит { $symbol } вместо фигуры или цифры от 1 до 8.
fen-two-digits = на { $rank }-й горизонтали две цифры подряд: { $text }.
fen-lone-tilde = на { $rank }-й горизонтали знак «~» стоит не после коня, слона, ладьи или ферзя.
fen-promoted-mark = фигура на { $square } помечена знаком «~» как превращённая, а это бывает только в крейзихаусе.
fen-pocket-variant = указан запас фигур, а он бывает только в крейзихаусе.
fen-pocket-unclosed = запас не закрыт знаком «]».
fen-pocket-symbol = в запасе указано { $symbol }, а там может быть любая фигура, кроме короля.
fen-missing-field = нет { $field ->
   *[board] расстановки
    [turn] очереди хода
    [castling] прав на рокировку
    [en-passant] поля взятия на проходе
  }; в FEN нужны как минимум расстановка, очередь хода, права на рокировку и поле взятия на проходе.
fen-turn = очередь хода указана как { $text } вместо «w» или «b».
fen-castling-symbol = в правах на рокировку стоит { $symbol } вместо «-», KQkq или букв вертикалей.
fen-en-passant-field = поле взятия на проходе указано как { $text } вместо поля или «-».
fen-counter = { $field ->
   *[halfmoves] счётчик полуходов
    [moves] номер хода
  } указан как { $text } вместо числа от 0 до 4294967295.
fen-check-counter = счётчик шахов указан как { $text }, а нужно от 0 до 3 на сторону, например 3+3.
fen-check-counter-variant = { $text } — не счётчик ходов, а счётчик шахов бывает только в варианте «Три шаха».
fen-trailing = { $text } идёт после номера хода, которым FEN должен заканчиваться.
fen-castling-variant = указано право на рокировку { $letter }, но в этом варианте рокировки нет.
fen-castling-no-piece = указано право на рокировку { $letter }, но у { side.gen } нет { piece.gen } на { $square }.
fen-castling-no-king = указано право на рокировку { $letter }, но у { side.gen } нет короля на { $rank }-й горизонтали.
fen-castling-no-rook = указано право { $letter }, но у { side.gen } на { $rank }-й горизонтали нет ладьи для рокировки { wing }.
fen-castling-corner = указано право на рокировку { $letter }, но ладья на { $square } стоит не в углу.
fen-castling-twice = право на рокировку { $letter } — второе у { side.gen } с этой стороны от короля.
fen-castling-promoted = право на рокировку относится к ладье на { $square }, но превращённая ладья рокировать не может.
fen-castling-chess960 = { $fault } (оно подошло бы для рокировки в шахматах-960).
fen-empty-board = доска пуста.
fen-no-king = у { side.gen } нет короля.
fen-several-kings = у { side.gen } несколько королей: на { $squares }.
  .join = list-and
fen-horde-kings = королей на доске: { $count }, а в варианте «Орда» он ровно один.
fen-pawn-on-end-rank = на { $square }, то есть на крайней горизонтали, стоит пешка.
fen-pawn-in-race = в гонке королей нет пешек, но на { $square } стоит пешка.
fen-en-passant-rank = поле взятия на проходе — { $square }, но при ходе { side.gen } оно должно быть на { $rank }-й горизонтали.
fen-en-passant-no-pawn = поле взятия на проходе — { $square }, но у { side.gen } нет пешки на { $end }.
fen-en-passant-blocked = поле взятия на проходе — { $square }, но поле { $occupied } занято, так что хода пешкой с { $start } на { $end } только что не было.
fen-too-many-men = фигур и пешек у { side.gen }: { $count }, а может быть не больше { $most }.
fen-too-many-pawns = пешек у { side.gen }: { $count }, а может быть не больше 8.
fen-too-many-promoted = пешек ({ $pawns }) и фигур, которые даёт только превращение ({ $count }), у { side.gen } вместе больше восьми, возможных в партии.
fen-kings-touch = короли стоят на соседних полях.
fen-too-many-for-race = у { side.gen } больше фигур, чем в начале гонки королей; лишних: { $count }.
fen-too-many-for-sets = { $piece ->
   *[pawn] пешек
    [knight] коней
    [bishop] слонов
    [rook] ладей
    [queen] ферзей
  } на доске и в запасе { $count }, а в двух комплектах их { $most } (превращённая фигура помечается «~» и считается пешкой).
fen-waiting-side-in-check = король { side.gen } под шахом от { $others }, но сейчас не их ход.
  .case = gen
fen-check-in-race = король { side.gen } под шахом от { $others }, а в гонке королей шахи запрещены.
  .case = gen
fen-impossible-check = король { side.gen } под шахом от { $others }, чего не мог дать никакой последний ход.
  .case = gen
fen-both-three-checks = по счётчику обе стороны объявили по три шаха.
fen-race-over = оба короля на 8-й горизонтали при ходе чёрных, так что гонка уже закончилась.

## Mending

edit-replaced = { $text } прочитано как { $number } { $played }.
edit-filled = Неразборчивый ход принят за { $number } { $played }.
edit-unmarked = У хода { $number } { $played } убран неверный знак взятия, шаха или мата.
edit-inserted = Ход { $number } { $played } не был записан и добавлен.
edit-deleted = { $text } опущено: такой ход не был сыгран.
edit-given-up = { $text } идёт после последнего хода, который удалось прочитать.
edit-renumbered = Начиная с { $text } номера не подходят и заменены; возможно, здесь ходы потеряны или повторены.
mend-doubt = Сомнительно: возможно, было { $moves }.
mend-may-have-stood = В обоих бланках записан невозможный ход { $number } { $text }. Если он действительно был сделан, поставьте в бланке после него комментарий «stood».
mend-set-aside = { $text } (строка { $line }, столбец { $column }) принято за примечание, но это может быть ход.
mend-among-prose = { $text } (строка { $line }, столбец { $column }) принято за ход, но это может быть часть примечания.
mend-two-moves = { $text } (строка { $line }, столбец { $column }) может быть ходом пешки или слона.
mend-on-sheet = Бланк { $sheet }: { $amendment }
mend-given-up = Последние слова, приведённые далее, прочитать не удалось.
mend-not-mended = Не исправлено, строка { $line }: { $flaw }
mend-other-tag = В бланке 2 тег { $name } имеет значение "{ $value }".
