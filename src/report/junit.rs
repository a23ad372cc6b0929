//! JUnit XML: a suite for each file, and a case for each entry.
//!
//! Its totals come first, so nothing can be written before the end.

use std::io::{self, Write};
use std::path::Path;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Entry, Failure, Format, Summary, Wishes, short};
use crate::rule::Level;
use crate::text::{counted, printable};

pub struct Junit {
    strict: bool,
    report: Report,
    /// Of the file that has not ended yet.
    cases: Vec<TestCase>,
}

impl Junit {
    pub fn new(wishes: Wishes) -> Self {
        Self { strict: wishes.strict, report: Report::new("movecheck"), cases: Vec::new() }
    }

    fn add_suite(&mut self, path: &Path, mut cases: Vec<TestCase>) {
        let name = printable(&path.to_string_lossy()).into_owned();
        for case in &mut cases {
            case.set_classname(&name);
        }
        let mut suite = TestSuite::new(name);
        suite.add_test_cases(cases);
        self.report.add_test_suite(suite);
    }
}

impl Format for Junit {
    fn entry(&mut self, _out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let fails = self.strict || entry.level == Some(Level::Error);
        let status = match entry.level {
            _ if fails => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Some(_) => TestCaseStatus::success(),
            None => TestCaseStatus::skipped(),
        };
        let (start, line) = (entry.start(), short::line(entry, false));
        let name = format!("{} at {}:{}", entry.rule, start.line, start.column);
        let mut case = TestCase::new(name, status);
        case.status.set_type(entry.rule).set_message(printable(entry.message));
        if fails || entry.level.is_none() {
            case.status.set_description(line);
        } else {
            case.set_system_out(line);
        }
        self.cases.push(case);
        Ok(())
    }

    fn file_ends(&mut self, path: &Path, checked: usize) {
        let mut cases = std::mem::take(&mut self.cases);
        if cases.is_empty() {
            let status =
                if checked > 0 { TestCaseStatus::success } else { TestCaseStatus::skipped };
            let mut case = TestCase::new("claims", status());
            case.set_system_out(format!("{} checked", counted(checked, "claim")));
            cases.push(case);
        }
        self.add_suite(path, cases);
    }

    fn failure(&mut self, _out: &mut dyn Write, failure: &Failure) -> io::Result<()> {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message(printable(&failure.message));
        let path = failure.path.as_deref().unwrap_or(Path::new("movecheck"));
        // A file that is read in pieces may fail after some of its entries.
        let mut cases = std::mem::take(&mut self.cases);
        cases.push(TestCase::new("run", status));
        self.add_suite(path, cases);
        Ok(())
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        // Without this, a run that only `--strict` fails might hold no case that failed.
        let objection = summary.strict_objection().filter(|_| self.strict);
        if let (Some(objection), 0) = (objection, self.report.failures + self.report.errors) {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(format!("`--strict` fails {objection}"));
            self.add_suite(Path::new("movecheck"), vec![TestCase::new("strict", status)]);
        }
        out.write_all(self.report.to_string().map_err(io::Error::other)?.as_bytes())
    }
}
