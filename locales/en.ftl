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
descriptive-notation = { $text } is descriptive notation, which counts ranks from each player's own side; write the move like e4 or { $example }.
look-alike-letter = { $text } is not a move: its "{ $letter }" is a Cyrillic letter that only looks like the Latin "{ $latin }".
unknown-piece-letter = { $text } is not a move: "{ $letter }" names no piece here, where king, queen, rook, bishop and knight are { $letters }.
off-board = The { $files }x{ $ranks } board has no square { $squares }.
game-over-checkmate = The game is over: { side } won by checkmate.
game-over-stalemate = The game is over: it was drawn by stalemate.
game-over-centre = The game is over: { side } won by reaching the centre.
game-over-three-checks = The game is over: { side } won by giving three checks.
game-over-explosion = The game is over: { side } won by blowing up the king.
game-over-horde = The game is over: { side } won by taking every piece.
game-over-race = The game is over: { side } won by reaching the last rank first.
game-over-race-drawn = The game is over: it was drawn as both kings arrived.
game-over-no-move = The game is over: { side } won by having no move left.
not-your-turn = It is { side }'s turn.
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
castling-through-check = The king cannot castle across a square attacked by { $others }.
castling-into-check = The king would castle into check from { $others }.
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
text-after-game = The text from { $text } on belongs to no game.
unknown-result = The Result tag says { $text }, which PGN cannot express.
results-differ = The Result tag says { $tag }, but the moves end with { $result }.
result-against-board = The result is given as { $result }, but on the board the game ended { $board }.
played-on-fivefold = The game was already drawn by fivefold repetition.
played-on-75-moves = The game was already drawn by the 75-move rule.
played-on-material = The game was already drawn by insufficient material.
undecoded-bytes = Some characters could not be decoded, so the text may be in another encoding.
winner-cannot-win = { side } is recorded as the winner, but could not have mated by any series of legal moves.
illegal-after-gap = { $refusal } { side }'s move { $number } seems to be missing.
illegal-in-these-letters = { $refusal } The game is legal with the piece letters of: { $codes }.
no-position = The game needs a starting position, but has no FEN tag, so the usual one is taken.
chess960-implied = The castling rights fit only Chess960, so the game is read by its rules.
stale-castling = The castling rights { $text } have no king and rook to go with them, and are dropped.
lone-knight = The "N" before { $text } could be a knight or the sign of a novelty; join it to its move.
brace-in-comment = This comment holds an opening brace, so it may have been left open and have swallowed moves.
moves-after-semicolon = A semicolon makes the rest of its line a comment, so the moves after it are not played.
repeated-tag = The tag { $text } comes again, so a new game is taken to begin there.
move-number = The number { $text } does not fit here, where { side }'s move { $number } is due.
false-capture = The move is marked as a capture, but takes nothing.
false-check = The move is marked as a check, but gives none.
false-double-check = The move is marked as a double check or mate, but is neither.
false-mate = The move is marked as mate, but does not end the game.
cut-short = The text ends before the game's result, so it may have been cut short.

## Rulings

ruling-already-won = { side } has already won on the board.
ruling-already-drawn = The game is already drawn.
ruling-time-forfeit = { side } wins on time, since a mate is still possible.
ruling-time-forfeit-unproved = { side } wins on time, since a win has not been ruled out.
ruling-time-draw = The flag has fallen, but the game is drawn.
ruling-dead-position = The position is dead, so the game is drawn.
ruling-alive = A mate is still possible, so play goes on.
ruling-not-proved-dead = The position has not been shown to be dead, so play goes on.
cannot-material = { side } has too little material to win.
cannot-check-with-piece = The pawns are locked, and { side }'s { piece } can never give check.
cannot-check = The pawns are locked, and { side } can never give check.
cannot-trap = The pawns are locked, and whenever { side } gives check, the king has a square to go to.
cannot-in-any-line = No series of legal moves lets { side } give mate.
