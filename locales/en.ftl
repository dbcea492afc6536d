# English. docs/languages.md explains the variables and how to add a language.

## Parts of sentences

list-and = { $first } and { $last }
list-or = { $first } or { $last }
piece-on = the { piece } on { $square }
piece = { $piece ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
  }
side = { $side ->
   *[white] White
    [black] Black
  }
wing = { $wing ->
   *[king] kingside
    [queen] queenside
  }

## Objections

unreadable = { $text } is not a move; write one like e4, { $example }, O-O or e2e4.
no-square = { $text } is not a square.
descriptive-notation = { $text } is descriptive notation, which counts ranks from each player's own side; write the move like e4 or { $example }.
look-alike-letter = { $text } is not a move: its "{ $letter }" is a Cyrillic letter that only looks like the Latin "{ $latin }".
latin-letter = { $text } is not a move: its "{ $letter }" is a Latin letter that only looks like the Cyrillic "{ $cyrillic }".
unknown-piece-letter = { $text } is not a move: "{ $letter }" names no piece here, where king, queen, rook, bishop and knight are { $letters }.
off-board = The { $files }x{ $ranks } board has no square { $squares }.
game-over-checkmate = The game is over: { outcome-checkmate }
game-over-earlier = The game is over: { $outcome }
game-over-stalemate = The game is over: it was drawn by stalemate.
game-over-centre = The game is over: { outcome-centre }
game-over-three-checks = The game is over: { outcome-three-checks }
game-over-explosion = The game is over: { outcome-explosion }
game-over-horde = The game is over: { outcome-horde }
game-over-race = The game is over: { outcome-race }
game-over-race-drawn = The game is over: it was drawn as both kings arrived.
game-over-no-move = The game is over: { outcome-no-move }
not-your-turn = It is { side }'s turn.
opposing-piece = The { piece } on { $start } is { side }'s, and it is { $side ->
   *[white] Black
    [black] White
  }'s turn.
no-movement = A move must take a piece to another square.
pass = A player may not pass.
already-there = The { piece } is already on { $end }.
empty-square = There is no piece on { $start }.
no-such-piece = { side } has no { piece }.
no-such-piece-on-square = { side } has no { piece } on { $start }.
no-such-piece-on-file = { side } has no { piece } on the { $file }-file.
no-such-piece-on-rank = { side } has no { piece } on rank { $rank }.
only-in-pocket = That { piece } is in hand, not on the board; to drop it, write { $meant }.
nothing-to-drop = { side } has no { piece } to drop.
ambiguous = That could mean { $moves }.
pawn-shape = A pawn moves straight forward, one square or two from its starting rank, so it cannot go from { $start } to { $end }.
pawn-capture-shape = A pawn changes file only to capture, one step diagonally forward, so it cannot go from { $start } to { $end }.
pawn-backwards = A pawn never moves backwards or sideways, so it cannot go from { $start } to { $end }.
pawn-captures-ahead = A pawn captures diagonally, never straight ahead, so it cannot capture from { $start } on { $end }.
knight-shape = A knight moves two squares one way and one across, so it cannot go from { $start } to { $end }.
bishop-shape = A bishop moves along diagonals, so it cannot go from { $start } to { $end }.
bishop-colour = A bishop stays on squares of one colour, so the one on { $start } can never reach { $end }.
rook-shape = A rook moves along ranks and files, so it cannot go from { $start } to { $end }.
queen-shape = A queen moves along ranks, files and diagonals, so it cannot go from { $start } to { $end }.
king-shape = A king moves one square at a time, so it cannot go from { $start } to { $end }.
twin-on-end = One { piece } is already on { $end }, and no other can go there.
push-for-capture = No pawn can be pushed to { $end }; to capture, write { $meant }.
move-for-drop = No { piece } on the board can go to { $end }; to drop one, write { $meant }.
castling-not-in-variant = This variant has no castling.
castling-without-king = { side } has no king, and so cannot castle.
castling-already-done = { side } has already castled.
castling-king-moved = { side } cannot castle, because the king has already moved.
castling-rook-moved = { side } cannot castle { wing }, because the rook from { $rook } has already moved.
castling-rook-lost = { side } cannot castle { wing }, because the rook on { $rook } was captured.
castling-other-rook = { side } has no right to castle with that rook.
castling-no-right = { side } has no right to castle { wing }.
castling-blocked = Castling { wing } is blocked by { $others }.
path-blocked = The { piece } on { $start } is blocked by { $others }.
pawn-blocked = The pawn on { $start } is blocked by { $others }, and captures only diagonally.
own-piece = { side }'s own { piece } stands on { $end }.
nothing-to-capture = The pawn on { $start } moves diagonally only to capture, and { $end } is empty.
en-passant-too-late = There is nothing on { $end }, and en passant takes only a pawn that has just stepped twice.
en-passant-first-rank = There is nothing on { $end }, and en passant is not allowed after a pawn's step from the first rank.
castling-out-of-check = The king cannot castle while in check from { $others }.
castling-through-check = The king cannot castle across { $squares }, where it would be attacked by { $others }.
castling-into-check = The king would castle into check on { $end } from { $others }.
king-into-check = The king would be attacked on { $end } by { $others }.
pinned = The { piece } on { $start } is pinned by { $others }.
en-passant-clears-rank = Taking en passant removes both pawns from the rank, which would expose the king to { $others }.
capture-exposes-king = Capturing on { $end } would expose the king to { $others }.
check-not-answered = The king would still be in check from { $others }.
capture-required = A capture must be made when there is one: { $moves }.
own-king-explodes = Capturing on { $end } would blow up the player's own king on { $king }.
king-cannot-capture = In Atomic a king never captures, because the explosion would destroy it too.
check-forbidden = That would give check with { $others }, which Racing Kings forbids.
drop-not-in-variant = Pieces are dropped only in Crazyhouse.
drop-on-piece = A drop cannot capture { $others }.
drop-pawn-on-end-rank = A pawn cannot be dropped on the first or last rank.
promotion-required = The pawn must promote on { $end }: choose a piece.
promotion-not-due = Only a pawn that reaches the last rank promotes.
promotion-wrong-piece = A pawn cannot promote to a { piece }.

## Findings

illegal-move = { $refusal }
unknown-variant = The variant { $text } is not known.
bad-fen = The FEN tag is no position: { $fault }.
unclosed-comment = This comment is never closed.
unclosed-variation = This variation is never closed.
variation-without-move = A variation must follow the move that it replaces.
bad-tag = { $text } cannot be read as a tag, which has a name and a quoted value on one line.
stray-symbol = { $text } means nothing here.
too-many-plies = The game has over { $limit } half-moves, and the rest are not judged.
nested-too-deeply = Variations are nested over { $limit } deep.
game-too-long = The game is longer than 2 MiB, and the rest is passed over.
too-many-words = The game has over { $limit } words, signs and comments, and the rest is passed over.
text-after-game = The text from { $text } on belongs to no game.
unknown-result = The Result tag says { $text }, which PGN cannot express.
results-differ = The Result tag says { $tag }, but the moves end with { $result }.
result-not-tagged = { results-differ }
second-result = The moves end with { $result }, but { $other } follows. Keep one result.
records-differ = The result is in doubt: this record gives { $result }, and the other { $other }.
starts-differ = This record has another start or other rules than the first.
result-against-board = The result is given as { $result }, but on the board the game ended { $board }.
win-after-draw = The result is given as { $result }, but the game was already drawn by fivefold repetition or the 75-move rule.
played-on-fivefold = The game was already drawn by fivefold repetition.
played-on-75-moves = The game was already drawn by the 75-move rule.
played-on-material = The game was already drawn by insufficient material.
undecoded-bytes = Some characters could not be decoded, so the text may be in another encoding.
winner-cannot-win = { side } is recorded as the winner, but could not have won by any series of legal moves.
illegal-after-gap = { $refusal } { side }'s move { $number } seems to be missing.
illegal-in-these-letters = { $refusal } The game is legal with the piece letters of: { $codes }.
king-move-for-castling = { $refusal } To castle, write { $meant }.
illegal-move-stood = { $refusal } The move stood, so the game ends before it.
sure-does-not-fit = The move { $text } is marked "sure", but no reading of the game fits it.
no-position = The game needs a starting position, but has no FEN tag, so the usual one is taken.
chess960-implied = The castling rights fit only Chess960, so the game is read by its rules.
stale-castling = The castling rights { $text } have no king and rook to go with them, and are dropped.
lone-knight = The "N" before { $text } could be a knight or the sign of a novelty; join it to its move.
brace-in-comment = This comment holds an opening brace, so it may have been left open and have swallowed moves.
moves-after-semicolon = A semicolon makes the rest of its line a comment, so the moves after it are not played.
swallowed-by-brace = This comment was left open, and has swallowed moves; close it with a brace before them.
swallowed-by-semicolon = A semicolon makes the rest of its line a comment, and this one has swallowed moves; put a space in its place.
repeated-tag = The tag { $text } comes again, so a new game is taken to begin there.
no-result = The tag gives a result, but the moves stop without one, so some may be missing.
variations-left-out = The variations are left out, because with them the reply would pass 4 MiB.
move-number = The number { $text } does not fit here, where { side }'s move { $number } is due.
numbers-run-ahead = { move-number } No later number fits, so moves seem to be missing.
numbers-fall-behind = { move-number } No later number fits, so moves may be written twice.
false-capture = The move is marked as a capture, but takes nothing.
false-check = The move is marked as a check, but gives none.
false-double-check = The move is marked as a double check or mate, but is neither.
false-mate = The move is marked as mate, but does not end the game.
cut-short = The text ends before the game's result, so it may have been cut short.
no-moves = The text ends after this game's tags, with no move and no result, so it seems to have been cut short.
nothing-read = No move can be read in this game.
stood-is-legal = The move { $text } is marked "stood", but it is legal; that comment belongs directly after the illegal move.
mark-without-move = The comment { $text } does not follow a move. Write it directly after the move that it is about.
nearly-a-mark = This comment is not obeyed. To speak to mending, write { $text } in a comment of its own, after the move.
unconfirmed = This game is a proposal from mending, which no person has accepted.
note-left = This note from mending tells of an error, or has been edited. Put right what it says, move out any text of your own, and delete it.

## Rulings

ruling-already-over = The game was already over { $moment }.
ruling-play-goes-on = Play goes on.
ruling-can-mate = { side } could still mate.
ruling-can-win = { side } could still win on the board.
ruling-undecided = A win for { side } has been neither found nor ruled out.
cannot-material = { side } has too little material to win.
cannot-check-with-piece = The pawns are locked, and { side }'s { piece } can never give check.
cannot-check = The pawns are locked, and { side } can never give check.
cannot-trap = The pawns are locked, and whenever { side } gives check, the king has a square to go to.
cannot-reach-centre = The pawns are locked, and { side } can neither reach the centre nor mate.
cannot-explode = Nothing can ever be taken, and { side } can neither blow up the king nor mate.
cannot-run-out = Nothing can ever be taken, and { side } will always have a move.
cannot-in-any-line = No series of legal moves lets { side } win.
cannot-in-time = No series of legal moves lets { side } win before the game is drawn by the 75-move rule or by repetition.

## Outcomes

outcome-checkmate = { side } won by checkmate.
outcome-centre = { side } won by reaching the centre.
outcome-three-checks = { side } won by giving three checks.
outcome-explosion = { side } won by blowing up the king.
outcome-horde = { side } won by taking every piece.
outcome-race = { side } won by reaching the last rank first.
outcome-no-move = { side } won by having no move left.
outcome-stalemate = The game is drawn by stalemate.
outcome-race-drawn = The game is drawn, as both kings reached the last rank.
outcome-no-piece = { side } won by losing every piece.
outcome-material = The game is drawn by insufficient material.
outcome-dead-position = The position is dead, so the game is drawn.
outcome-75-moves = The game is drawn by the 75-move rule.
outcome-50-moves = The game is drawn by the fifty-move rule.
outcome-fivefold = The game is drawn by fivefold repetition.
outcome-threefold = The game is drawn by threefold repetition.
outcome-time-forfeit = { side } won on time.
outcome-time-draw = { side } ran out of time, but the opponent cannot win, so the game is drawn.
outcome-resignation = { side } won by resignation.
outcome-resignation-draw = { side } resigned, but the opponent cannot win, so the game is drawn.
outcome-agreement = The game is drawn by agreement.
outcome-recorded-win = { side } is recorded as the winner.
outcome-recorded-draw = The game is recorded as a draw.
outcome-undecided = The result is not known, because the search reached its limit.

## Claims

at-the-start = at the start
after-move = after { $number } { $played }
before-move = before { side }'s move { $number }
claim-refused = The claim is not granted.
claim-stood = The position has stood { $times } times{ $times ->
    [3] { ":" }
    [4] { ":" }
    [5] { ":" }
   *[other] , most recently
  } { $moments }.
claim-stood-too-seldom = The position has stood only { $times ->
    [1] once
   *[other] twice
  }, { $moments }, and a draw takes three times.
claim-history-missing = The moves before the given position were not sent, so a repetition cannot be judged: some of the game's history is missing.
claim-other-turn = The pieces stood so { $moment } too, but it was { side }'s turn then.
claim-other-castling = The pieces stood so { $moment } too, but { side } could still castle { wing } then.
claim-other-en-passant = The pieces stood so { $moment } too, but differed in whether a pawn could be taken en passant.
claim-other-counters = The pieces stood so { $moment } too, but with other pieces in hand or promoted, or another count of checks.
claim-quiet = The last { $plies } half-moves, from move { $number } on, had no capture and no pawn move.
claim-quiet-too-briefly = The fifty-move rule takes 100 half-moves without a capture or pawn move; the count is at { $plies }, with { $lacking } to go.
claim-no-fifty-move-rule = This variant has no fifty-move rule.

## Faults of a FEN. Each may also stand within another sentence, so none begins with a capital of its own.

fen-link-variant = the link is for { $variant }, which is not the chosen variant.
fen-link-empty = the link holds no FEN.
fen-moves-follow = moves follow the position; give them apart from the FEN, as its moves.
fen-no-operation = { $text } follows the position, and is no EPD operation.
fen-counters-twice = the counters are given twice, as fields and as hmvc or fmvn.
fen-rank-count = the board has { $count ->
    [1] 1 rank; expected 8
    [9] 9 ranks; expected 8 (a ninth is a pocket, in Crazyhouse only)
   *[other] { $count } ranks; expected 8
  }.
fen-rank-width = rank { $rank } has { $count ->
    [1] 1 square
   *[other] { $count } squares
  }; expected 8.
fen-rank-symbol = rank { $rank } has { $symbol }; expected a piece, or 1 to 8.
fen-two-digits = rank { $rank } has two digits in a row, { $text }.
fen-lone-tilde = rank { $rank } has a "~" after no knight, bishop, rook or queen.
fen-promoted-mark = the piece on { $square } is marked as promoted with "~", which belongs to Crazyhouse only.
fen-pocket-variant = the board has a pocket, which belongs to Crazyhouse only.
fen-pocket-unclosed = the pocket does not end with "]".
fen-pocket-symbol = the pocket has { $symbol }; expected a piece other than a king.
fen-missing-field = the { $field ->
   *[board] board
    [turn] side to move
    [castling] castling field
    [en-passant] en passant field
  } is missing; a FEN needs at least the board, the side to move, the castling rights and the en passant square.
fen-turn = the side to move is { $text }; expected "w" or "b".
fen-castling-symbol = the castling field has { $symbol }; expected "-", or KQkq or file letters.
fen-en-passant-field = the en passant field is { $text }; expected a square or "-".
fen-counter = the { $field ->
   *[halfmoves] halfmove clock
    [moves] move number
  } is { $text }; expected a number from 0 to 4294967295.
fen-check-counter = the check counter is { $text }; expected 0 to 3 a side, as in 3+3.
fen-check-counter-variant = { $text } is not a move counter, and a check counter belongs to Three-check only.
fen-trailing = { $text } follows the move number, where the FEN should end.
fen-castling-variant = castling right { $letter }, but { $variant } has no castling.
fen-castling-no-piece = castling right { $letter }, but no { $side } { piece } on { $square }.
fen-castling-no-king = castling right { $letter }, but no { $side } king on rank { $rank }.
fen-castling-no-rook = castling right { $letter }, but no { $side } rook on rank { $rank } to the { $wing ->
   *[king] h-side
    [queen] a-side
  } of the king.
fen-castling-corner = castling right { $letter }, but the rook on { $square } is not in a corner.
fen-castling-twice = castling right { $letter } is { side }'s second on that side of the king.
fen-castling-promoted = a castling right names the rook on { $square }, but a promoted rook cannot castle.
fen-castling-chess960 = { $fault } (it would fit Chess960's castling).
fen-empty-board = the board is empty.
fen-no-king = there is no { $side } king.
fen-several-kings = there are { $count } { $side } kings, on { $squares }.
  .join = list-and
fen-horde-kings = the board has { $count } kings; Horde has exactly one.
fen-pawn-on-end-rank = there is a pawn on { $square }, an end rank.
fen-pawn-in-race = Racing Kings has no pawns, but there is one on { $square }.
fen-en-passant-rank = en passant square { $square }, but with { side } to move it must be on rank { $rank }.
fen-en-passant-no-pawn = en passant square { $square }, but no { $side } pawn on { $end }.
fen-en-passant-blocked = en passant square { $square }, but { $occupied } is occupied, so no pawn has just stepped from { $start } to { $end }.
fen-too-many-men = { side } has { $count } pieces and pawns; at most { $most } fit.
fen-too-many-pawns = { side } has { $count } pawns; at most 8 fit.
fen-too-many-promoted = { side } has { $pawns ->
    [1] 1 pawn
   *[other] { $pawns } pawns
  } and { $count ->
    [1] 1 piece
   *[other] { $count } pieces
  } that only promotion could give; a game allows 8 in all.
fen-kings-touch = the kings stand next to each other.
fen-too-many-for-race = { side } has { $count ->
    [1] 1 piece
   *[other] { $count } pieces
  } more than Racing Kings starts with.
fen-too-many-for-sets = the board and pockets hold { $count } { piece }s where the two sets have { $most } (a promoted piece is marked "~" and counts as a pawn).
fen-waiting-side-in-check = the { $side } king is in check from { $others }, but it is { $side ->
   *[white] Black
    [black] White
  }'s move.
fen-check-in-race = the { $side } king is in check from { $others }, and Racing Kings allows no checks.
fen-impossible-check = the { $side } king is in check from { $others }, which no last move could have brought about.
fen-both-three-checks = the check counter says that both sides have given three checks.
fen-race-over = both kings are on rank 8 with Black to move, so the race was already over.

## Mending

edit-replaced = { $text } is read as { $number } { $played }.
edit-filled = A move that could not be read is taken to be { $number } { $played }.
edit-unmarked = A false mark of capture, check or mate is dropped from { $number } { $played }.
edit-inserted = The move { $number } { $played } was not written, and is put in.
edit-deleted = { $text } is left out: it is written twice, or was never played.
edit-given-up = { $text } comes after the last move that could be read.
edit-renumbered = The numbers do not fit from { $text } on, and are replaced; moves may have been lost or doubled there.
mend-doubt = Doubtful: it may have been { $moves }.
mend-may-have-stood = Both sheets have { $number } { $text }, which is illegal. If it was really played, put the comment "stood" after it on a sheet.
mend-set-aside = { $text }, on line { $line } at column { $column }, is set aside as a remark, but it may be a move.
mend-among-prose = { $text }, on line { $line } at column { $column }, is taken for a move, but it may be part of a remark.
mend-two-moves = { $text }, on line { $line } at column { $column }, may be a pawn's move or a bishop's.
mend-on-sheet = Sheet { $sheet }: { $amendment }
mend-given-up = The last words, which follow, could not be read.
mend-not-mended = Not mended, on line { $line }: { $flaw }
mend-other-tag = Sheet 2 gives { $name } as "{ $value }".
