//! Calls Arbiter from Rust: a unary call and a batch.

use std::{env, error::Error};

use pb::{
    chess_service_client::ChessServiceClient, move_result::Kind, validate_move_request::Subject,
};

#[allow(clippy::large_enum_variant)]
mod pb {
    tonic::include_proto!("arbiter.v1");
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let address = env::var("ARBITER_ADDRESS").unwrap_or("127.0.0.1:50051".into());
    let mut client = ChessServiceClient::connect(format!("http://{address}")).await?;

    let request = pb::CheckColorRequest { square: "d3".into(), board: None };
    let color = client.check_color(request).await?.into_inner();
    println!("{} is {}", color.square, if color.light() { "light" } else { "dark" });

    let moves = ["e4", "Bc4"];
    let requests = moves.map(|notation| pb::ValidateMoveRequest {
        subject: Some(Subject::Position(pb::Position::default())),
        notation: notation.into(),
        ..Default::default()
    });
    let batch = pb::BatchValidateMovesRequest { requests: requests.into() };
    let results = client.batch_validate_moves(batch).await?.into_inner().results;
    for (notation, result) in moves.into_iter().zip(results) {
        match result.kind.ok_or("an empty result")? {
            Kind::Response(verdict) => match verdict.objection {
                Some(objection) => println!("{notation}: {}", objection.explanation),
                None => println!("{notation}: {}", verdict.after.unwrap_or_default().fen),
            },
            Kind::Error(error) => println!("{notation}: {}", error.message),
        }
    }
    Ok(())
}
