//! Checks a game's record, from its tags to its result.

use super::{
    export,
    findings::{Finding, Findings},
    flaw::Flaw,
    repair,
    report::{Options, Report},
    result, setup,
    walk::Walk,
};
use crate::core::{
    facts::Typed,
    rules::{
        format::pgn::{
            result::GameResult,
            written::{Close, Written},
        },
        moves,
    },
};

pub fn check<'a>(game: &Written<'a>, options: &Options) -> Report<'a> {
    let mut findings = Findings::new(&options.allowed);
    let start = setup::start(game, options.rules, &mut findings);
    let mut walked = Walk::new(game, start, options, &mut findings).run();
    let report = &mut walked.report;
    let end = report.game.as_ref().filter(|_| report.is_played_out);
    report.result = result::weigh(game, walked.score, end, &mut findings);

    let text = game.text.trim_end();
    let is_promised = || {
        report.result != GameResult::Unknown
            && end.is_some_and(|end| moves::any(&end.position().inner))
    };
    match game.close {
        Close::Unread => findings.add(Finding::new(&text[..0], Flaw::GameTooLong)),
        Close::RepeatedTag(name) => {
            findings.add(Finding::new(name, Flaw::RepeatedTag { text: Typed::new(name) }))
        }
        Close::EndOfText if walked.score.is_none() && !game.tags.is_empty() => {
            findings.add(Finding::new(&text[text.len()..], Flaw::CutShort))
        }
        // Within a file, a result is often just left out. One that the tag promises is missed.
        Close::NextGame if walked.score.is_none() && report.ply_count() > 0 && is_promised() => {
            findings.add(Finding::new(&text[text.len()..], Flaw::NoResult))
        }
        _ => {}
    }
    if !text.is_ascii()
        && let Some(at) = text.find('\u{fffd}')
    {
        findings.add(Finding::new(&text[at..at + 3], Flaw::Undecoded));
    }

    report.findings = findings.located(game);
    repair::propose(report, game, options);
    report.pgn =
        walked.writer.and_then(|writer| export::finish(writer, game, walked.score, report));
    walked.report
}
