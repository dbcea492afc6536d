// Plays a short game through Arbiter, as a game server does, with no chess code of its own.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"

	pb "arbiter/v1"
)

func judge(referee pb.ChessServiceClient, position *pb.Position, move string) (*pb.ValidateMoveResponse, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	return referee.ValidateMove(ctx, &pb.ValidateMoveRequest{
		Subject:             &pb.ValidateMoveRequest_Position{Position: position},
		Notation:            move,
		IncludeNextPosition: true,
	})
}

func play(address string, moves []string) error {
	// Debian's grpc-go predates grpc.NewClient, which is the call to use from 1.63 on.
	connection, err := grpc.Dial(address, grpc.WithInsecure())
	if err != nil {
		return err
	}
	defer connection.Close()
	referee := pb.NewChessServiceClient(connection)

	// All that there is to store. Arbiter says what it is after each move.
	position := &pb.Position{}
	for _, move := range moves {
		reply, err := judge(referee, position, move)
		if err != nil {
			return err
		}
		// An illegal move is an answer, not an error.
		if !reply.GetLegal() {
			fmt.Printf("%s: %s\n", move, reply.GetObjection().GetExplanation())
			continue
		}
		position = reply.GetNextPosition()
		fmt.Println(reply.GetPlayed().GetSan())
		if outcome := reply.GetAfter().GetOutcome(); outcome != nil {
			fmt.Println(outcome.GetTermination(), outcome.GetWinner())
			break
		}
	}
	return nil
}

func main() {
	address := os.Getenv("ARBITER_ADDRESS")
	if address == "" {
		address = "127.0.0.1:50051"
	}
	if err := play(address, []string{"e4", "f6", "d4", "Bc5", "g5", "Qh5"}); err != nil {
		log.Fatal(err)
	}
}
