//! Finds the slip of the pen: changes one move, replays the rest, and sees how far the game goes.

use std::cmp::Reverse;

use shakmaty::{Move, Position as _, variant::VariantPosition};

use super::{
    findings::{Finding, Repair, When},
    flaw::Flaw,
    reader::MoveReader,
    report::{Options, Report},
    walk::MAX_RECORD_PLIES,
};
use crate::core::{
    letters::{self, Letters},
    notation::{self, signs, spelling},
    pgn::{count::Count, written::Written},
    play::objection::suggest,
    rules::{moves, position::Position},
    stop::{Stop, Stopped},
    text,
};

/// The most steps that the search for changes takes. It works back from the illegal move until they run out.
const MAX_STEPS: u64 = 1_000_000;

/// How far past the illegal move the changes are compared. The best are then followed to the end.
const HORIZON: usize = 200;

#[derive(Clone, Copy)]
struct Change {
    index: usize,
    m: Move,
    reached: usize,
}

/// If the main line has an illegal move, says whether other piece letters would mend it, and gives it
/// any repairs that are asked for.
pub fn propose(
    report: &mut Report,
    written: &Written,
    options: &Options,
    stop: &Stop,
) -> Result<(), Stopped> {
    let is_fault = |it: &&mut Finding| !it.in_variation && it.flaw.refusal().is_some();
    let Some((finding, game)) = report.findings.iter_mut().find(is_fault).zip(report.game.as_ref())
    else {
        return Ok(());
    };
    let ply_steps = game.start().rules.variant.ply_steps();
    let words: Vec<_> = written.main_words().take(MAX_RECORD_PLIES).collect();
    let is_legal = |letters: &&'static Letters| {
        let reader = MoveReader::new(written, &Options { letters, ..options.clone() });
        let play = |mut position: Position, word: &&str| {
            stop.count(ply_steps + word.len() as u64).ok()?;
            position.inner.play_unchecked(reader.find(&position.inner, word)?);
            Some(position)
        };
        let is_used = |letter: &&str| words.iter().any(|word| word.contains(letter));
        *letters != options.letters
            && letters.all().iter().any(is_used)
            && words.iter().try_fold(game.start().clone(), play).is_some()
    };
    let codes: Vec<_> = letters::ALL.iter().filter(is_legal).map(|letters| letters.code).collect();
    if let Some(refusal) = finding.flaw.refusal().filter(|_| !codes.is_empty()) {
        finding.flaw = Flaw::IllegalInTheseLetters {
            refusal: refusal.clone().into(),
            codes: codes.join(", "),
        };
    }
    if options.with_repairs && words.len() > game.ply_count() {
        let search = RepairSearch {
            start: game.start(),
            count: report.count,
            legal: &game.moves().collect::<Vec<_>>(),
            words: &words,
            reader: MoveReader::new(written, options),
            stop,
        };
        finding.repairs = search.repairs();
    }
    stop.unless_told()
}

struct RepairSearch<'s> {
    start: &'s Position,
    count: Count,
    /// The main line's legal moves, and all its words, of which the next is illegal.
    legal: &'s [Move],
    words: &'s [&'s str],
    reader: MoveReader<'s>,
    /// Once it has been told, each replay ends at once, and what is found is worthless.
    stop: &'s Stop<'s>,
}

impl RepairSearch<'_> {
    /// Up to three, best first: the most plies, then the nearest to what was written.
    fn repairs(&self) -> Vec<Repair> {
        let fault = self.legal.len();
        let mut positions = vec![self.start.inner.clone()];
        for (index, &m) in self.legal.iter().enumerate() {
            positions.push(moves::after(&positions[index], m));
        }
        let horizon = self.words.len().min(fault + HORIZON);
        let last_step = self.stop.steps() + MAX_STEPS;
        let mut changes = Vec::new();
        for index in (0..=fault).rev() {
            if self.stop.steps() > last_step || self.stop.unless_told().is_err() {
                break;
            }
            for m in moves::all(&positions[index]) {
                if self.stop.steps() <= last_step && self.legal.get(index) != Some(&m) {
                    let reached = self.replay(&positions[index], index, m, horizon, |_, _, _| {});
                    changes.extend((reached > fault).then_some(Change { index, m, reached }));
                }
            }
        }
        // Only those that go as far as the third best can be among the three.
        changes.sort_by_key(|change| Reverse(change.reached));
        let least = changes.get(suggest::MOST - 1).map_or(0, |third| third.reached);
        changes.retain(|change| change.reached >= least);
        changes.truncate(256);
        changes.sort_by_cached_key(|change| {
            let unlikeness = self.unlikeness(&positions[change.index], change);
            (Reverse(change.reached), unlikeness, Reverse(change.index))
        });
        let repair = |&Change { index, m, .. }: &Change| {
            let before = &positions[index];
            Repair {
                when: When {
                    ply: index + 1,
                    due: self.count.due(index),
                    before: Position { inner: before.clone(), ..*self.start },
                },
                written: text::clipped(self.words[index]).into(),
                san: spelling::spell(before, m).san,
                ply_count: self.replay(before, index, m, self.words.len(), |_, _, _| {}),
            }
        };
        let mut repairs: Vec<_> = changes.iter().take(suggest::MOST).map(repair).collect();
        repairs.sort_by_key(|repair| Reverse(repair.ply_count));
        repairs
    }

    /// The plies that are legal, up to `end`, with `m` at `index`. `see` gets each one's word, its
    /// move and the position after it.
    fn replay(
        &self,
        before: &VariantPosition,
        index: usize,
        m: Move,
        end: usize,
        mut see: impl FnMut(&str, Move, &VariantPosition),
    ) -> usize {
        let ply_steps = self.start.rules.variant.ply_steps();
        let mut position = moves::after(before, m);
        let mut reached = index + 1;
        see(self.words[index], m, &position);
        // A word with signs takes longer to read than a plain one, which has up to six characters.
        while let Some(word) = self.words[..end].get(reached)
            && self.stop.count(ply_steps + word.len().saturating_sub(6) as u64).is_ok()
            && let Some(m) = self.reader.find(&position, word)
        {
            position.play_unchecked(m);
            see(word, m, &position);
            reached += 1;
        }
        reached
    }

    /// The keystrokes between the changed game and the written one, marks of capture and check
    /// included, and then how natural a slip it is.
    fn unlikeness(&self, before: &VariantPosition, change: &Change) -> (usize, u8) {
        let Change { index, m, reached } = *change;
        let letters = self.reader.letters;
        let word = self.words[index];
        let spelled = spelling::spell(before, m);
        let written: String = notation::bare(word).chars().take(16).collect();
        let san = letters.spell(spelled.san.trim_end_matches(['+', '#']));
        let mut keystrokes =
            strsim::osa_distance(&written, &san).min(strsim::osa_distance(&written, &spelled.uci));
        self.replay(before, index, m, reached, |word, m, after| {
            keystrokes += usize::from(signs::says_capture(word) != m.is_capture());
            keystrokes += usize::from(word.contains(['+', '#']) != after.is_check());
        });
        let slip = notation::read(word, before, letters)
            .and_then(|intent| suggest::distance(before, intent, m));
        (keystrokes, slip.unwrap_or(u8::MAX))
    }
}
