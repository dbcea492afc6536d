//! A checked game as a `GameReport`.

use super::{
    codec::Encoded,
    output,
    writer::{Writes, reply},
};
use crate::{
    core::{
        finding::Trouble,
        rules::{
            State,
            pgn::Written,
            record::{Finding, Report},
        },
        text,
    },
    messages::Voice,
    proto as pb,
};

fn count(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// For `arbiter check`, which streams files that no request could hold.
pub fn encode_game_report(game: &Written, report: &Report, voice: Voice) -> Vec<u8> {
    game_report(game, report, false, voice).bytes().into()
}

pub fn game_report(
    game: &Written,
    report: &Report,
    with_plies: bool,
    voice: Voice,
) -> Encoded<pb::GameReport> {
    let (end, plies) = (report.last(), if with_plies { report.plies() } else { Vec::new() });
    let last = end.as_ref().map(State::of);
    let written = reply::GameReport {
        valid: Some(report.is_valid()),
        tags: game
            .tags
            .iter()
            .map(|tag| reply::Tag { name: tag.name, value: tag.value().into_owned() }),
        start: report
            .start
            .as_ref()
            .map(|start| output::wire_position(start.rules, start.fen(), Vec::new())),
        line: count(game.place.line),
        ply_count: Some(count(report.ply_count())),
        last: last.as_ref().map(|last| output::state(last, voice)),
        result: report.result.as_str(),
        findings: report.findings.iter().map(|found| finding(found, voice)),
        plies: plies.iter().map(|ply| output::ply(ply, voice)),
        pgn: report.pgn.as_deref(),
    };
    written.encoded()
}

fn finding(finding: &Finding, voice: Voice) -> impl Writes<pb::Finding> {
    let refusal = match &finding.trouble {
        Trouble::IllegalMove(refusal) => Some(refusal),
        Trouble::Other(_) => None,
    };
    reply::Finding {
        kind: Some(finding.trouble.kind().into()),
        error: Some(finding.trouble.is_error()),
        message: voice.tell(&finding.trouble),
        line: count(finding.place.line),
        column: count(finding.place.column),
        ply: finding.when.as_ref().map_or(0, |when| count(when.ply)),
        in_variation: finding.in_variation,
        text: text::clipped(finding.text),
        objection: refusal.map(|refusal| output::objection(refusal, voice)),
        repairs: finding.repairs.iter().map(|repair| reply::Repair {
            ply: count(repair.when.ply),
            written: text::clipped(repair.written),
            san: repair.san.as_str(),
            ply_count: count(repair.ply_count),
        }),
        fen: finding.when.as_ref().map(|when| when.before.fen()),
    }
}
