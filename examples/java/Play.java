import arbiter.v1.ChessServiceGrpc;
import arbiter.v1.Outcome;
import arbiter.v1.Position;
import arbiter.v1.ValidateMoveRequest;
import arbiter.v1.ValidateMoveResponse;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Plays a short game through Arbiter, as a game server does, with no chess code of its own. */
public final class Play {
  private Play() {}

  private static void play(ChessServiceGrpc.ChessServiceBlockingStub referee, List<String> moves) {
    // All that there is to store. Arbiter says what it is after each move.
    Position position = Position.getDefaultInstance();
    for (String move : moves) {
      ValidateMoveRequest request =
          ValidateMoveRequest.newBuilder()
              .setPosition(position)
              .setNotation(move)
              .setIncludeNextPosition(true)
              .build();
      ValidateMoveResponse reply = referee.withDeadlineAfter(10, TimeUnit.SECONDS).validateMove(request);
      // An illegal move is an answer, not an exception.
      if (!reply.getLegal()) {
        System.out.println(move + ": " + reply.getObjection().getExplanation());
        continue;
      }
      position = reply.getNextPosition();
      System.out.println(reply.getPlayed().getSan());
      if (reply.getAfter().hasOutcome()) {
        Outcome outcome = reply.getAfter().getOutcome();
        System.out.println(outcome.getTermination() + " " + outcome.getWinner());
        return;
      }
    }
  }

  public static void main(String[] args) throws InterruptedException {
    String address = System.getenv().getOrDefault("ARBITER_ADDRESS", "127.0.0.1:50051");
    ManagedChannel channel = ManagedChannelBuilder.forTarget(address).usePlaintext().build();
    try {
      play(ChessServiceGrpc.newBlockingStub(channel), List.of("f4", "e6", "O-O", "g4", "Qh4"));
    } finally {
      channel.shutdown().awaitTermination(5, TimeUnit.SECONDS);
    }
  }
}
