# Portuguese, model-written. The cases are plain, by (pelo, pela), of (do, da) and to (ao, à).

## Parts of sentences

list-and = { $first } e { $last }
list-or = { $first } ou { $last }
list-nor = { $first } nem { $last }
piece-on = { $case ->
   *[plain] { piece.the }
    [by] pel{ piece.the }
    [of] d{ piece.the }
    [to] { piece.to }
  } em { $square }
piece = { $piece ->
   *[pawn] peão
    [knight] cavalo
    [bishop] bispo
    [rook] torre
    [queen] dama
    [king] rei
  }
  .the = { piece.ending } { piece }
  .to = { $piece ->
    [rook] à
    [queen] à
   *[other] ao
  } { piece }
  .none = { $piece ->
    [rook] nenhuma
    [queen] nenhuma
   *[other] nenhum
  } { piece }
  .ending = { $piece ->
    [rook] a
    [queen] a
   *[other] o
  }
side = as { $side ->
   *[white] brancas
    [black] pretas
  }
wing = roque { $wing ->
   *[king] pequeno
    [queen] grande
  }

## Objections

unreadable = { $text } não é um lance; escreva um como e4, { $example }, O-O ou e2e4.
no-square = { $text } não é uma casa.
descriptive-notation = { $text } é notação descritiva, em que cada lado conta as fileiras a partir de si; escreva o lance como e4 ou { $example }.
look-alike-letter = { $text } não é um lance: "{ $letter }" é uma letra cirílica que apenas se parece com o "{ $latin }" latino.
latin-letter = { $text } não é um lance: "{ $letter }" é uma letra latina que apenas se parece com o "{ $cyrillic }" cirílico.
unknown-piece-letter = { $text } não é um lance: "{ $letter }" não indica aqui nenhuma peça; rei, dama, torre, bispo e cavalo são { $letters }.
off-board = O tabuleiro de { $files }x{ $ranks } não tem a casa { $squares }.
  .join = list-nor
game-over-checkmate = A partida terminou: { outcome-checkmate }
game-over-earlier = A partida terminou: { $outcome }
game-over-stalemate = A partida terminou: empate por afogamento.
game-over-centre = A partida terminou: { outcome-centre }
game-over-three-checks = A partida terminou: { outcome-three-checks }
game-over-explosion = A partida terminou: { outcome-explosion }
game-over-horde = A partida terminou: { outcome-horde }
game-over-race = A partida terminou: { outcome-race }
game-over-race-drawn = A partida terminou: empate, pois os dois reis chegaram.
game-over-no-move = A partida terminou: { outcome-no-move }
not-your-turn = É a vez d{ side }.
opposing-piece = { piece.the } em { $start } é d{ side }, e é a vez das { $side ->
   *[white] pretas
    [black] brancas
  }.
no-movement = Um lance deve levar uma peça a outra casa.
pass = Não é permitido passar a vez.
already-there = { piece.the } já está em { $end }.
empty-square = Não há nenhuma peça em { $start }.
no-such-piece = { side } não têm { piece.none }.
no-such-piece-on-square = { side } não têm { piece.none } em { $start }.
no-such-piece-on-file = { side } não têm { piece.none } na coluna { $file }.
no-such-piece-on-rank = { side } não têm { piece.none } na fileira { $rank }.
only-in-pocket = { piece.the } está na reserva, não no tabuleiro; para colocá-l{ piece.ending }, escreva { $meant }.
nothing-to-drop = { side } não têm { piece.none } na reserva.
ambiguous = Isso pode significar { $moves }.
pawn-shape = O peão avança em linha reta uma casa, ou duas a partir da fileira inicial, por isso não pode ir de { $start } para { $end }.
pawn-capture-shape = O peão só muda de coluna ao capturar, avançando uma casa na diagonal, por isso não pode ir de { $start } para { $end }.
pawn-backwards = O peão nunca anda para trás nem para o lado, por isso não pode ir de { $start } para { $end }.
pawn-captures-ahead = O peão captura na diagonal e nunca em frente, por isso de { $start } não pode capturar em { $end }.
knight-shape = O cavalo anda duas casas numa direção e uma para o lado, por isso não pode ir de { $start } para { $end }.
bishop-shape = O bispo anda nas diagonais, por isso não pode ir de { $start } para { $end }.
bishop-colour = O bispo fica sempre em casas da mesma cor, por isso o de { $start } nunca pode chegar a { $end }.
rook-shape = A torre anda nas fileiras e colunas, por isso não pode ir de { $start } para { $end }.
queen-shape = A dama anda nas fileiras, colunas e diagonais, por isso não pode ir de { $start } para { $end }.
king-shape = O rei anda uma casa de cada vez, por isso não pode ir de { $start } para { $end }.
twin-on-end = { piece.the } já está em { $end }, e não há outr{ piece.ending } que possa ir para lá.
push-for-capture = Nenhum peão pode avançar para { $end }; para capturar, escreva { $meant }.
move-for-drop = { piece.none } do tabuleiro pode ir para { $end }; para colocar { piece.the } da reserva, escreva { $meant }.
castling-not-in-variant = Nesta variante não há roque.
castling-without-king = { side } não têm rei, por isso não podem fazer o roque.
castling-already-done = { side } já fizeram o roque.
castling-king-moved = { side } não podem fazer o roque porque o rei já se moveu.
castling-rook-moved = { side } não podem fazer o { wing } porque a torre de { $rook } já se moveu.
castling-rook-lost = { side } não podem fazer o { wing } porque a torre de { $rook } foi capturada.
castling-other-rook = { side } não têm direito ao roque com essa torre.
castling-no-right = { side } não têm direito ao { wing }.
castling-blocked = O { wing } está bloqueado { $others }.
  .case = by
path-blocked = { piece.the } em { $start } está bloquead{ piece.ending } { $others }.
  .case = by
pawn-blocked = O peão em { $start } está bloqueado { $others }, e só captura na diagonal.
  .case = by
own-piece = { side } já têm { piece.ending } própri{ piece.ending } { piece } em { $end }.
nothing-to-capture = O peão em { $start } só anda na diagonal para capturar, e { $end } está vazia.
en-passant-too-late = Não há nada em { $end }, e só se captura en passant um peão que acabou de avançar duas casas.
en-passant-first-rank = Não há nada em { $end }, e não se captura en passant um peão que saiu da primeira fileira.
castling-out-of-check = O rei não pode fazer o roque enquanto recebe xeque { $others }.
  .case = of
castling-through-check = O rei não pode fazer o roque passando por { $squares }, onde seria atacado { $others }.
  .case = by
  .join = list-nor
castling-into-check = Depois do roque, o rei receberia em { $end } xeque { $others }.
  .case = of
king-into-check = Em { $end } o rei seria atacado { $others }.
  .case = by
pinned = { piece.the } em { $start } está cravad{ piece.ending } { $others }.
  .case = by
en-passant-clears-rank = A captura en passant tira os dois peões da fileira, e o rei ficaria exposto { $others }.
  .case = to
capture-exposes-king = Ao capturar em { $end }, o rei ficaria exposto { $others }.
  .case = to
check-not-answered = O rei continuaria a receber xeque { $others }.
  .case = of
capture-required = A captura é obrigatória quando é possível: { $moves }.
own-king-explodes = Capturar em { $end } explodiria o próprio rei em { $king }.
king-cannot-capture = No xadrez atômico o rei nunca captura, porque a explosão também o destruiria.
check-forbidden = Isso daria xeque com { $others }, e na corrida de reis os xeques são proibidos.
drop-not-in-variant = Só no Crazyhouse se colocam peças da reserva.
drop-on-piece = Ao colocar uma peça não se pode capturar { $others }.
drop-pawn-on-end-rank = Um peão não pode ser colocado na primeira nem na última fileira.
promotion-required = O peão tem de ser promovido em { $end }: escolha uma peça.
promotion-not-due = Só é promovido o peão que chega à última fileira.
promotion-wrong-piece = Um peão não pode ser promovido a { piece }.

## Findings

illegal-move = { $refusal }
unknown-variant = A variante { $text } não é conhecida.
bad-fen = A etiqueta FEN não é uma posição: { $fault }.
unclosed-comment = Este comentário nunca é fechado.
unclosed-variation = Esta variante nunca é fechada.
variation-without-move = Uma variante deve vir depois do lance que substitui.
bad-tag = { $text } não pode ser lido como etiqueta, que tem um nome e um valor entre aspas numa só linha.
stray-symbol = { $text } não significa nada aqui.
too-many-plies = A partida tem mais de { $limit } meios-lances, e o resto não é verificado.
nested-too-deeply = As variantes estão aninhadas em mais de { $limit } níveis.
game-too-long = A partida ocupa mais de 2 MiB, e o resto é ignorado.
too-many-words = A partida tem mais de { $limit } palavras, sinais e comentários, e o resto é ignorado.
text-after-game = O texto a partir de { $text } não pertence a nenhuma partida.
unknown-result = A etiqueta Result diz { $text }, que não se pode exprimir em PGN.
results-differ = A etiqueta Result diz { $tag }, mas os lances terminam com { $result }.
result-not-tagged = { results-differ }
second-result = Os lances terminam com { $result }, mas segue-se { $other }. Deixe um só resultado.
records-differ = O resultado é duvidoso: esta planilha dá { $result }, e a outra { $other }.
starts-differ = Este registro tem outra posição inicial ou outras regras que o primeiro.
result-against-board = O resultado anotado é { $result }, mas no tabuleiro a partida terminou { $board }.
win-after-draw = O resultado indicado é { $result }, mas a partida já estava empatada por repetição quíntupla ou pela regra dos 75 lances.
played-on-fivefold = A partida já estava empatada por repetição quíntupla.
played-on-75-moves = A partida já estava empatada pela regra dos 75 lances.
played-on-material = A partida já estava empatada por material insuficiente.
undecoded-bytes = Alguns caracteres não puderam ser decodificados; o texto pode ter outra codificação.
winner-cannot-win = { side } constam como vencedoras, mas não podiam vencer com nenhuma sequência de lances legais.
illegal-after-gap = { $refusal } Parece faltar o lance { $number } para { side }.
illegal-in-these-letters = { $refusal } A partida é legal com as letras de peças de: { $codes }.
king-move-for-castling = { $refusal } Para rocar, escreva { $meant }.
illegal-move-stood = { $refusal } O lance manteve-se, por isso a partida termina antes dele.
sure-does-not-fit = O lance { $text } está confirmado com «sure», mas nenhuma leitura da partida se ajusta a ele.
no-position = A partida precisa de uma posição inicial, mas não tem etiqueta FEN, por isso usa-se a habitual.
chess960-implied = Os direitos de roque só servem ao Chess960, por isso a partida é lida com as suas regras.
stale-castling = Os direitos de roque { $text } não têm o seu rei e a sua torre, e são descartados.
lone-knight = O "N" antes de { $text } pode ser um cavalo ou o sinal de novidade; junte-o ao seu lance.
brace-in-comment = Este comentário contém uma chave de abertura, por isso pode ter ficado aberto e engolido lances.
moves-after-semicolon = Um ponto e vírgula torna o resto da linha um comentário, por isso os lances seguintes não são jogados.
swallowed-by-brace = Este comentário ficou aberto e engoliu lances; falta uma chave antes deles.
swallowed-by-semicolon = Um ponto e vírgula torna o resto da linha um comentário, e este engoliu lances; no seu lugar deve ficar um espaço.
repeated-tag = A etiqueta { $text } aparece de novo, por isso entende-se que aí começa outra partida.
no-result = A etiqueta dá um resultado, mas os lances terminam sem ele, por isso podem faltar alguns.
variations-left-out = As variantes foram omitidas, pois com elas a resposta passaria de 4 MiB.
move-number = O número { $text } não cabe aqui, onde { side } devem fazer o lance { $number }.
numbers-run-ahead = { move-number } Nenhum número posterior cabe, por isso parecem faltar lances.
numbers-fall-behind = { move-number } Nenhum número posterior cabe, por isso pode haver lances repetidos.
false-capture = O lance está marcado como captura, mas não captura nada.
false-check = O lance está marcado como xeque, mas não dá xeque.
false-double-check = O lance está marcado como xeque duplo ou mate, mas não é nenhum dos dois.
false-mate = O lance está marcado como mate, mas não termina a partida.
cut-short = O texto termina antes do resultado da partida, por isso pode estar cortado.
no-moves = O texto termina após as etiquetas desta partida, sem lances nem resultado, por isso parece estar cortado.
nothing-read = Não é possível ler nenhum lance nesta partida.
stood-is-legal = O lance { $text } está marcado com «stood», mas é legal; esse comentário vai logo depois do lance ilegal.
mark-without-move = O comentário { $text } não vem depois de um lance. Escreva-o logo depois do lance a que se refere.
nearly-a-mark = Este comentário não é levado em conta. Para que tenha efeito, escreva { $text } num comentário à parte, depois do lance.
unconfirmed = Esta partida é uma reconstrução proposta, que ninguém aceitou.
note-left = Esta nota da reconstrução aponta um erro ou foi editada. Corrija o que ela indica, retire dela o seu próprio texto e apague-a.

## Rulings

ruling-already-over = A partida já tinha terminado { $moment }.
ruling-play-goes-on = A partida continua.
ruling-can-mate = { side } ainda poderiam dar mate.
ruling-can-win = { side } ainda poderiam vencer no tabuleiro.
ruling-undecided = Não se provou nem se descartou que { side } possam vencer.
cannot-material = { side } não têm material suficiente para vencer.
cannot-check-with-piece = Os peões estão bloqueados, e { side } nunca poderão dar xeque com { piece.the }.
cannot-check = Os peões estão bloqueados, e { side } nunca poderão dar xeque.
cannot-trap = Os peões estão bloqueados, e sempre que { side } derem xeque, o rei terá uma casa de fuga.
cannot-reach-centre = Os peões estão bloqueados, e { side } não podem chegar ao centro nem dar mate.
cannot-explode = Nada poderá ser capturado, e { side } não podem explodir o rei nem dar mate.
cannot-run-out = Nada poderá ser capturado, e { side } sempre terão um lance.
cannot-in-any-line = { side } não podem vencer com nenhuma sequência de lances legais.
cannot-in-time = { side } não podem vencer com nenhuma sequência de lances legais antes do empate pela regra dos 75 lances ou por repetição.

## Outcomes

outcome-checkmate = { side } venceram por xeque-mate.
outcome-centre = { side } venceram ao chegar ao centro.
outcome-three-checks = { side } venceram ao dar três xeques.
outcome-explosion = { side } venceram ao explodir o rei.
outcome-horde = { side } venceram ao capturar todas as peças.
outcome-race = { side } venceram ao chegar primeiro à última fileira.
outcome-no-move = { side } venceram ao ficar sem lances.
outcome-stalemate = A partida está empatada por afogamento.
outcome-race-drawn = A partida está empatada, pois os dois reis chegaram à última fileira.
outcome-no-piece = { side } venceram ao perder todas as peças.
outcome-material = A partida está empatada por material insuficiente.
outcome-dead-position = A posição está morta, por isso a partida está empatada.
outcome-75-moves = A partida está empatada pela regra dos 75 lances.
outcome-50-moves = A partida está empatada pela regra dos 50 lances.
outcome-fivefold = A partida está empatada por quíntupla repetição.
outcome-threefold = A partida está empatada por tripla repetição.
outcome-time-forfeit = { side } venceram por tempo.
outcome-time-draw = { side } esgotaram o tempo, mas o adversário não pode vencer, por isso a partida está empatada.
outcome-resignation = { side } venceram por abandono.
outcome-resignation-draw = { side } abandonaram, mas o adversário não pode vencer, por isso a partida está empatada.
outcome-agreement = A partida está empatada por comum acordo.
outcome-recorded-win = { side } venceram, segundo o registro.
outcome-recorded-draw = A partida está empatada, segundo o registro.
outcome-undecided = O resultado não é conhecido, porque a busca chegou ao limite.

## Claims

at-the-start = no início
after-move = após { $number } { $played }
before-move = antes do lance { $number } d{ side }
claim-refused = O pedido não é aceito.
claim-stood = A posição ocorreu { $times } vezes{ $times ->
    [3] { ":" }
    [4] { ":" }
    [5] { ":" }
   *[other] , as últimas
  } { $moments }.
claim-stood-too-seldom = A posição só ocorreu { $times ->
    [1] uma vez
   *[other] duas vezes
  }, { $moments }, e o empate exige três.
claim-history-missing = Os lances anteriores à posição dada não foram enviados, e sem essa parte da partida não se pode julgar uma repetição.
claim-other-turn = As peças também estavam assim { $moment }, mas então jogavam { side }.
claim-other-castling = As peças também estavam assim { $moment }, mas então { side } ainda tinham direito ao { wing }.
claim-other-en-passant = As peças também estavam assim { $moment }, mas o direito de capturar en passant era diferente.
claim-other-counters = As peças também estavam assim { $moment }, mas com outras peças na reserva ou promovidas, ou outra contagem de xeques.
claim-quiet = Nos últimos { $plies } meios-lances, desde o lance { $number }, não houve capturas nem lances de peão.
claim-quiet-too-briefly = A regra dos 50 lances exige 100 meios-lances sem capturas nem lances de peão; a contagem está em { $plies }, a { $lacking } do fim.
claim-no-fifty-move-rule = Esta variante não tem a regra dos 50 lances.

## Faults of a FEN. Each may also stand within another sentence, so none begins with a capital of its own.

fen-link-variant = o link é de { $variant }, que não é a variante escolhida.
fen-link-empty = o link não contém nenhum FEN.
fen-moves-follow = há lances depois da posição; devem ser dados à parte do FEN.
fen-no-operation = { $text } vem depois da posição e não é uma operação EPD.
fen-counters-twice = os contadores são dados duas vezes, como campos e como hmvc ou fmvn.
fen-rank-count = o tabuleiro deve ter 8 fileiras, mas tem { $count }.
fen-rank-width = a fileira { $rank } deve ter 8 casas, mas tem { $count }.
fen-rank-symbol = a fileira { $rank } tem { $symbol } em vez de uma peça ou de um algarismo de 1 a 8.
fen-two-digits = a fileira { $rank } tem dois algarismos seguidos, { $text }.
fen-lone-tilde = a fileira { $rank } tem um "~" que não segue cavalo, bispo, torre nem dama.
fen-promoted-mark = a peça em { $square } está marcada com "~" como promovida, o que só existe no Crazyhouse.
fen-pocket-variant = o tabuleiro tem uma reserva, que só existe no Crazyhouse.
fen-pocket-unclosed = a reserva não termina em "]".
fen-pocket-symbol = a reserva tem { $symbol } em vez de uma peça que não seja o rei.
fen-missing-field = falta { $field ->
   *[board] o tabuleiro
    [turn] a vez de jogar
    [castling] o campo do roque
    [en-passant] a casa en passant
  }; um FEN precisa pelo menos do tabuleiro, da vez de jogar, dos direitos de roque e da casa en passant.
fen-turn = a vez de jogar é { $text } em vez de "w" ou "b".
fen-castling-symbol = o campo do roque tem { $symbol } em vez de "-", KQkq ou letras de coluna.
fen-en-passant-field = a casa en passant é { $text } em vez de uma casa ou "-".
fen-counter = o { $field ->
   *[halfmoves] contador de meios-lances
    [moves] número do lance
  } é { $text } em vez de um número de 0 a 4294967295.
fen-check-counter = o contador de xeques é { $text } em vez de 0 a 3 por lado, como em 3+3.
fen-check-counter-variant = { $text } não é um contador de lances, e o de xeques só existe nos Três xeques.
fen-trailing = { $text } vem depois do número do lance, onde o FEN deveria terminar.
fen-castling-variant = é dado o direito de roque { $letter }, mas esta variante não tem roque.
fen-castling-no-piece = é dado o direito de roque { $letter }, mas { side } não têm { piece } em { $square }.
fen-castling-no-king = é dado o direito de roque { $letter }, mas { side } não têm rei na fileira { $rank }.
fen-castling-no-rook = é dado o direito de roque { $letter }, mas { side } não têm na fileira { $rank } torre para o { wing }.
fen-castling-corner = é dado o direito de roque { $letter }, mas a torre em { $square } não está num canto.
fen-castling-twice = o direito de roque { $letter } é o segundo d{ side } nesse lado do rei.
fen-castling-promoted = um direito de roque indica a torre em { $square }, mas uma torre promovida não pode rocar.
fen-castling-chess960 = { $fault } (valeria com o roque do Chess960).
fen-empty-board = o tabuleiro está vazio.
fen-no-king = { side } não têm rei.
fen-several-kings = { side } têm { $count } reis, em { $squares }.
  .join = list-and
fen-horde-kings = há { $count } reis no tabuleiro; na Horda há exatamente um.
fen-pawn-on-end-rank = há um peão em { $square }, na primeira ou na última fileira.
fen-pawn-in-race = a Corrida de reis não tem peões, mas há um em { $square }.
fen-en-passant-rank = a casa en passant é { $square }, mas se jogam { side } deve estar na fileira { $rank }.
fen-en-passant-no-pawn = a casa en passant é { $square }, mas { side } não têm peão em { $end }.
fen-en-passant-blocked = a casa en passant é { $square }, mas { $occupied } está ocupada, logo nenhum peão acabou de ir de { $start } para { $end }.
fen-too-many-men = { side } têm { $count } peças e peões; cabem no máximo { $most }.
fen-too-many-pawns = { side } têm { $count } peões; não pode haver mais de 8.
fen-too-many-promoted = os peões d{ side } ({ $pawns }) e as suas peças que só a promoção dá ({ $count }) somam mais do que os 8 que uma partida permite.
fen-kings-touch = os reis estão em casas vizinhas.
fen-too-many-for-race = { side } têm mais peças do que no início da Corrida de reis: { $count } a mais.
fen-too-many-for-sets = { piece.the } aparece { $count } vezes no tabuleiro e nas reservas, e só { $most } nos dois lados (uma peça promovida leva "~" e conta como peão).
fen-waiting-side-in-check = { side } recebem xeque { $others }, mas não é a sua vez.
  .case = of
fen-check-in-race = { side } recebem xeque { $others }, e a Corrida de reis não permite xeques.
  .case = of
fen-impossible-check = { side } recebem xeque { $others }, o que nenhum último lance poderia causar.
  .case = of
fen-both-three-checks = segundo o contador de xeques, os dois lados deram três.
fen-race-over = os dois reis estão na fileira 8 e jogam as pretas, logo a corrida já tinha terminado.

## Mending

edit-replaced = { $text } é lido como { $number } { $played }.
edit-filled = Supõe-se que um lance ilegível seja { $number } { $played }.
edit-unmarked = Em { $number } { $played } é retirado um sinal falso de captura, xeque ou mate.
edit-inserted = O lance { $number } { $played } não foi anotado, e é acrescentado.
edit-deleted = { $text } é omitido, por não ser um lance jogado.
edit-given-up = { $text } vem depois do último lance que se pôde ler.
edit-renumbered = Os números não cabem a partir de { $text }, e são substituídos; aí pode haver lances perdidos ou repetidos.
mend-doubt = Duvidoso: pode ter sido { $moves }.
mend-may-have-stood = As duas planilhas têm { $number } { $text }, que é ilegal. Se foi mesmo jogado, ponha depois dele o comentário «stood» numa planilha.
mend-set-aside = { $text }, na linha { $line }, coluna { $column }, é tomado como comentário, mas pode ser um lance.
mend-among-prose = { $text }, na linha { $line }, coluna { $column }, é tomado como lance, mas pode fazer parte de um comentário.
mend-two-moves = { $text }, na linha { $line }, coluna { $column }, pode ser um lance de peão ou de bispo.
mend-on-sheet = Planilha { $sheet }: { $amendment }
mend-given-up = Não foi possível ler as últimas palavras, que se seguem.
mend-not-mended = Por corrigir, na linha { $line }: { $flaw }
mend-other-tag = A planilha 2 dá { $name } como "{ $value }".
