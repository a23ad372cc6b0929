//! The shapes that examples come in.
//!
//! A pattern is a row of parts. `a|b` is either word or mark, in any letter case, and a closing `?`
//! makes a part optional. A part in capitals is one of the names below, or a
//! [`Slot`](super::slot::Slot). The first pattern that fits wins.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Call,
    Labels,
    Sentence,
    Pair,
    Row,
}

use Shape::{Call, Labels, Pair, Row, Sentence};

#[rustfmt::skip]
pub const SHAPES: &[(Shape, &str)] = &[
    (Call, "ALONE CALL ;? ~ =? ARROW ANSWER END"),
    (Call, "ALONE CALL = =? =? ANSWER END"),
    (Call, "ALONE CALL should|must|will return|be|give|equal ~ ANSWER END"),
    (Call, "ALONE CALL returns|gives|yields|is|equals|shouldBe ~ ANSWER END"),
    (Call, "ALONE CALL )? ;? COMMENT RESULT"),
    (Call, "WORD = CALL ;? COMMENT RESULT"),
    (Call, "PROMPT print? (? CALL )? BREAK ANSWER $"),
    (Call, "EQUAL (? ~ t? ,? CALL , ~ ANSWER ~ )|,|;"),
    (Call, "EQUAL (? ~ t? ,? ANSWER , ~ CALL ~ )|,|;"),
    (Call, "EQUAL CALL , ANSWER $"),
    (Call, "EQUAL ANSWER , CALL $"),
    (Call, "SAME_ITEMS ( ~ t? ,? CALL , ~ ANSWER ~ )|, ANY_ORDER"),
    (Call, "SAME_ITEMS ( ~ t? ,? ANSWER , ~ CALL ~ )|, ANY_ORDER"),
    (Call, "EXPECT ( CALL ) ~ . to? .? deep|be? .? TO_EQUAL (? ~ ANSWER ~ END"),
    (Call, "EXPECT ( CALL ) ~ . to .? be .? ANSWER END"),
    (Call, "EXPECT ( CALL ) ~ . toBeTruthy|toBeTrue|isTrue YES ( ) END"),
    (Call, "EXPECT ( CALL ) ~ . toBeFalsy|toBeFalse|isFalse NO ( ) END"),
    (Call, "AFFIRM (? ANSWER = = =? CALL END"),
    (Call, "AFFIRM YES ( ~ CALL LAST"),
    (Call, "AFFIRM YES CALL LAST"),
    (Call, "AFFIRM NO ( ~ not|! CALL LAST"),
    (Call, "AFFIRM NO not|! CALL LAST"),
    (Call, "DENY NO ( ~ CALL LAST"),
    (Call, "DENY NO CALL LAST"),
    (Call, "ALONE CALL should|must|will return UNREAD"),
    (Call, "ALONE CALL returns UNREAD"),
    (Call, "ALONE CALL ARROW UNREAD"),
    (Call, "ALONE CALL = = UNREAD"),
    (Call, "EQUAL ( ~ CALL , UNREAD"),
    (Call, "CALL =|!|<|>|should|is|does|returns PARTIAL"),
    (Call, "CALL ARROW PARTIAL"),
    (Call, "CALL ASSERTED PARTIAL"),

    (Sentence, "given ARGUMENTS ,? ~ it|you? should? return|returns ~ ANSWER END"),
    (Sentence, "given|for ARGUMENTS ,? ~ OUTPUT_IS FUNCTION = ANSWER END"),
    (Sentence, "given|for ARGUMENTS ,? ~ OUTPUT_IS ANSWER END"),
    (Sentence, "given ARGUMENTS ,? ~ return|returns UNREAD"),

    (Row, "QUOTED input : ~ ARGUMENTS , ~ OUTPUT : ANSWER END"),
    (Labels, "input NUMBER :? ~ LINES THEN OUTPUT NUMBER :? ~ LIST END"),
    (Labels, "input IS? ~ LINES THEN OUTPUT IS? ~ LIST END"),
    (Labels, "input NUMBER? IS? ~ LINES THEN OUTPUT UNREAD"),

    (Pair, "^ CELL NEWLINE ANSWER .? $ LAST_LINE"),
    (Pair, "^ CELL NEWLINE DAMAGED UNREAD"),

    (Row, "^ BAR? ARGUMENTS BAR ANSWER LAST_COLUMN"),
    (Row, "^ ARGUMENTS ARROW ANSWER $"),
    (Row, "^ ARGUMENTS : ANSWER $"),
    (Row, "^ ARGUMENTS ,? VALUE $"),
    (Row, "ENTRY ARGUMENTS LITERAL ARROW ANSWER END"),
    (Row, "ENTRY ARGUMENTS LITERAL :|= ~ ANSWER END"),
    (Row, "ENTRY ARGUMENTS LITERAL , VALUE NEXT_ENTRY"),
    (Row, "TUPLE ~ LINES LITERAL , ~ VALUE NOTE? ,? ~ CLOSE"),
    (Row, "TUPLE ~ LINES LITERAL , ~ OUTPUT :|= ANSWER END"),
];

/// Names for parts that several patterns share.
pub const PHRASES: &[(&str, &str)] = &[
    (
        "RESULT",
        "=? ARROW? should? expected|expect|output|result|return|returns|prints|be? :? ANSWER OUTSIDE END",
    ),
    ("OUTPUT_IS", "the output|answer|result should? be|is :? ~"),
    ("THEN", ",|;? ARROW? ~ sample|expected|example|test?"),
    ("OUTPUT", "output|ouput|expected|answer|result|want|ExpectedResult"),
    ("IS?", ":|=|-|–?"),
];

/// Names for the words of test frameworks, whose letter case matters: Rust's `Ok` is not Perl's `ok`.
pub const CODE_WORDS: &[(&str, &str)] = &[
    (
        "EQUAL",
        "assertEqual assertEquals assertListEqual assertSetEqual assertArrayEquals assertSame \
         assertIs assertSimilar assertDeepEquals assertStrictEquals assert_eq assert_equal \
         assert_equals AreEqual Equal equal strictEqual deepEqual deepStrictEqual is is_deeply \
         is_eq EXPECT_EQ ASSERT_EQ XCTAssertEqual",
    ),
    ("SAME_ITEMS", "assertCountEqual assertItemsEqual AreEquivalent ElementsMatch sameMembers"),
    ("EXPECT", "expect assertThat"),
    ("TO_EQUAL", "toBe toEqual toStrictEqual isEqualTo equal equals eql eq"),
    (
        "AFFIRM",
        "assert ok assertTrue assert_true isTrue IsTrue True EXPECT_TRUE ASSERT_TRUE XCTAssertTrue \
         CHECK REQUIRE",
    ),
    (
        "DENY",
        "nok refute assertFalse assert_false isFalse IsFalse False EXPECT_FALSE ASSERT_FALSE \
         XCTAssertFalse",
    ),
];
