//! Tests of the tokenizer.

use super::*;

#[test]
fn every_character_but_white_space_is_in_one_token() {
    let bits: Vec<_> =
        "e4¬N¬1¬.¬0¬-¬/2¬½¬(¬)¬{¬}¬[¬]¬\"¬A ¬;¬%¬>¬<br>¬`¬*¬$¬ ¬\n¬\u{fffd}¬\u{feff}¬é¬+¬:¬“¬\\"
            .split('¬')
            .collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100_000 {
        let text: String = (0..rng.usize(..20)).map(|_| bits[rng.usize(..bits.len())]).collect();
        let (mut tokens, mut end) = (Tokens::new(&text, true), 0);
        while tokens.next().is_some() {
            assert!(
                text[end..tokens.start].trim_ascii().is_empty() && tokens.at > tokens.start,
                "{text:?}"
            );
            end = tokens.at;
        }
        assert!(text[end..].trim_ascii().is_empty(), "{text:?}");
    }
}
