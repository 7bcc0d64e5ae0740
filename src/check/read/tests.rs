use std::io;

use proptest::prelude::*;

use super::*;
use crate::check::tests::target;

/// How many rolls an input has and their average, or else the message.
fn summary(input: impl Read, column: Option<&str>) -> Result<(u64, f64), String> {
    let mut counts = Counts::new(&target("2d6").damage);
    read(input, column, &mut counts).map_err(|error| error.to_string())?;
    Ok((counts.count(), counts.mean()))
}

#[test]
fn a_list_is_read_however_it_was_typed_or_saved() {
    for list in [
        "2 7 12",
        "2\n7\n12\n\n",
        "\u{feff}2\r\n7\r\n12\r\n",
        "2\r7\r12",
        "2, 7;\t12,",
        "[2, 7, 12]",
        "\"2\",\"7\",\"12\"",
        "2.0 7.000000e+00 1.2e+01",
        "02\u{a0}+7\u{3000}１２",
        "２，７，１２",
        "−2 11 12",
    ] {
        assert_eq!(summary(list.as_bytes(), None), Ok((3, 7.0)), "{list:?}");
    }
}

#[test]
fn a_column_is_read_however_its_table_was_saved() {
    for table in [
        "n,Zoë\n1,2\n2,7\n3,12",
        "\u{feff}ZOE\u{308};note\r\n2;1,5\r\n7;\"a;\nb\"\r\n12;\r\n;\r\n",
        "n\tzoë \r1\t 2\r2\t7\r3\t12\r4\r",
        "  n   Zoë\n  1     2\n  2     7\n  3    12\n",
        "Zoë\nSaved on,2026\n\nn,Zoë\n1,2\n2,\n3,7.0\n4,\"12\",\n",
        "sep=;\nn;Zoë\n1;2\n2;7\n3;12",
        "Zoë\n2\n7\n12",
    ] {
        assert_eq!(summary(table.as_bytes(), Some("Zoë")), Ok((3, 7.0)), "{table:?}");
    }
}

#[test]
fn what_cannot_be_read_is_named_by_line() {
    for (input, column, message) in [
        (&b""[..], None, "no rolls"),
        (b"3 4 x 5\n6", None, "line 1: 'x' is not a whole number"),
        (b"3\r\n\r\n4.5", None, "line 3: '4.5' is not a whole number"),
        (b"3\rNaN", None, "line 2: 'nan' is not"),
        (b"3\n\x1b[2J", None, "line 2: '\\u{1b}' is not"),
        (b"3\n1e30", None, "line 2: '1e30' is too large"),
        (b"3\n1,000", None, "line 2: '000' may be the end"),
        (b"3\n1.000", None, "line 2: '1.000' may be in thousands"),
        (b"3\n\xe9", None, "line 2: it is not UTF-8"),
        (b"\xff\xfe3\0\n\0", None, "not UTF-8"),
        (b"Roll 1: 7\nRoll 2: 8", None, "line 1: 'Roll' is not"),
        (b"Great Axe\n7", None, "line 1 is a header; choose a column with --column: 'Great Axe'"),
        (
            b"Title\na;b c\n1,5;7",
            None,
            "line 2 is a header; choose a column with --column: 'a', 'b c'",
        ),
        (b"a,b\n2,7", Some("2"), "no column '2'; line 1 has 'a', 'b'"),
        (b"Great Axe\n7", Some("axe"), "no column 'axe'"),
        (b"2 7", Some("a"), "leave out --column"),
        (b"a,A\n2,7", Some("a"), "line 1: several columns"),
        (b"a,b\n", Some("a"), "no rolls"),
        (b"a,b\r\n2,7\r\n\r\n2,x\r\n", Some("b"), "line 4: 'x' is not"),
        (b"a,b\n1,7\nTotal:,7", Some("b"), "line 3: it sums up"),
        (b"", Some("a"), "no rolls"),
        (b"a,b\n2,5,7", Some("b"), "line 2: it has 3 cells"),
        (b"a b\n2 7\n  8", Some("a"), "line 3: it has 1 cell"),
    ] {
        let error = summary(input, column).unwrap_err();
        assert!(error.to_lowercase().contains(&message.to_lowercase()), "{message}: {error}");
    }
}

#[test]
fn an_endless_word_or_row_is_refused() {
    assert!(summary(io::repeat(b'1'), None).unwrap_err().contains("too long"));
    let open_quote = b"a,b\n1,\"".chain(io::repeat(b'\n'));
    assert!(summary(open_quote, Some("a")).unwrap_err().starts_with("line 2: the row is over"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn a_message_holds_no_control_character(input in "[0-9a.,; \"\r\n\x1b\u{9b}é-]{0,30}") {
        for column in [None, Some("a")] {
            let message = summary(input.as_bytes(), column).err().unwrap_or_default();
            prop_assert!(!message.contains(text::is_control));
        }
    }
}
