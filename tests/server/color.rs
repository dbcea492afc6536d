use crate::harness::{Server, pb, requests::*};

#[tokio::test]
async fn colours_alternate_from_a_dark_a1() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut light = false;
    for rank in '1'..='8' {
        for file in 'a'..='h' {
            let reply = client.check_color(color(&format!("{file}{rank}"))).await.unwrap();
            assert_eq!(reply.get_ref().light, Some(light), "{file}{rank}");
            light = !light;
        }
        light = !light;
    }
}

#[tokio::test]
async fn the_reply_spells_the_square_in_the_requests_style() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let cases = [
        ("d3", None, "d3", true),
        ("e6", None, "e6", true),
        (" G5 ", None, "g5", false),
        ("4, 3", None, "4,3", true),
        ("AA10", board(30, 10), "aa10", true),
        ("0,-3", UNBOUNDED, "0,-3", true),
        ("a0", UNBOUNDED, "1,0", true),
    ];
    for (square, board, name, light) in cases {
        let reply = client.check_color(pb::CheckColorRequest { board, ..color(square) }).await;
        let expected = pb::CheckColorResponse { light: Some(light), square: name.into() };
        assert_eq!(reply.unwrap().into_inner(), expected);
    }
}
