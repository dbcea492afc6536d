//! Checks a game's record, from its tags to its result.

use super::{
    findings::{self, Findings},
    flaw::{FindingKind, Flaw},
    reading::Reading,
    repair,
    report::{Options, Report},
    result, setup,
    walk::Walk,
};
use crate::core::{
    facts::Typed,
    pgn::{
        place::Span,
        written::{Close, Written},
    },
};

pub fn check<'a>(record: &Written<'a>, options: &Options) -> Report<'a> {
    let mut report = examine(record, options, None);
    repair::propose(&mut report, record, options);
    report
}

/// Checks all the rest of a record, with the moves of `reading` for its main line.
pub fn check_as_read<'a>(record: &Written<'a>, options: &Options, reading: Reading) -> Report<'a> {
    let mut report = examine(record, options, Some(reading));
    findings::locate(&mut report.overruled, record);
    report
}

fn examine<'a>(record: &Written<'a>, options: &Options, reading: Option<Reading>) -> Report<'a> {
    let mut findings = Findings::new(&options.allowed);
    let (own_start, finding) = match setup::read(record, options.rules) {
        Ok((start, warning)) => (Some(start), warning),
        Err(error) => (None, Some(*error)),
    };
    if let Some(finding) = finding {
        findings.add(finding);
    }
    let start = reading.map(|reading| reading.start.clone()).or(own_start);
    let mut report = Walk::new(record, start, options, reading, &mut findings).run();

    let end = report.game.as_ref().filter(|_| report.is_played_out);
    report.result = result::weigh(record, end, &mut findings);
    match record.close {
        Close::Unread => findings.report(Span::default(), Flaw::GameTooLong),
        Close::RepeatedTag(tag) => {
            findings.report(tag.span, Flaw::RepeatedTag { text: Typed::new(tag.name) })
        }
        Close::NextGame | Close::EndOfText => {}
    }
    if !record.text.is_ascii()
        && !findings.allows(FindingKind::Encoding)
        && let Some((at, mark)) = record.text.match_indices('\u{fffd}').next()
    {
        report.is_undecoded = true;
        findings.report(Span::new(at, at + mark.len()), Flaw::Undecoded);
    }
    report.findings = findings.located(record);
    report
}
