use std::io;

use proptest::prelude::*;

use super::*;
use crate::{games::weapons::check::tests::target, text};

/// How many rolls an input has and their average, or else the message.
fn summary(input: impl Read, column: Option<&str>) -> Result<(u64, f64), String> {
    summary_of(input, column.map_or(Layout::List, Layout::Column))
}

fn summary_of(input: impl Read, layout: Layout) -> Result<(u64, f64), String> {
    with_notes(input, layout).map(|(count, mean, _)| (count, mean))
}

fn with_notes(input: impl Read, layout: Layout) -> Result<(u64, f64, String), String> {
    let target = target("2d6");
    let mut counts = Counts::new(&target.damage);
    let notes = rolls(input, layout, &mut counts).map_err(|error| error.to_string())?;
    Ok((counts.count(), counts.mean(), notes.iter().map(ToString::to_string).collect()))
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
        "[ 2.  7.\n 12.]",
        "[2] [7]\n[12]",
        "[1] 2\n[1] 7\n[1] 12",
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
        "Zoë\n2026\n\nn,Zoë\n1,2\n2,7\n3,12",
        "who,Zoë\nZoë,2\nMin,7\nBo,12\nAda,\n\n",
        "who,Zoë\nAda,2\nBo,12\nMax,7",
        "who,Zoë\nAda,2\naverage,7\nBo,12",
        "who,Zoë\nAda,2\nBo,7\nMean Joe,12",
        "Zoë,rating\n2,average\n7,good\n12,average",
        "my name, Zoë\nAda L, 2\nBo, 7\nCy, 12",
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
        (b"3\0\n\0", None, "not UTF-8"),
        (b"n,Zo\xeb\n1,7", Some("Zoë"), "line 1: it is not UTF-8"),
        (b"Roll 1: 7\nRoll 2: 8", None, "line 1: 'Roll' is not"),
        (b"Great Axe\n7", None, "line 1 is a header; choose a column with --column: 'Great Axe'"),
        (
            b"Title\na;b c\n1,5;7",
            None,
            "line 2 is a header; choose a column with --column: 'a', 'b c'",
        ),
        (b"a,b\n2,7", Some("2"), "no column '2'; line 1 has 'a', 'b'"),
        (b"Great Axe\n7", Some("axe"), "no column 'axe'"),
        (b"a, class 3\nn\tb\n1\t7", Some("a"), "no column 'a'; line 2 has 'n', 'b'"),
        (b"n,a\n1,7\nn,a\n1,8", Some("a"), "line 3: it names 'a' as line 1 does"),
        (b"2 7", Some("a"), "leave out --column"),
        (b"a,A\n2,7", Some("a"), "line 1: several columns"),
        (b"a,b\n", Some("a"), "no rolls"),
        (b"a,b\r\n2,7\r\n\r\n2,x\r\n", Some("b"), "line 4: 'x' is not"),
        (b"", Some("a"), "no rolls"),
        (b"a,b\n2,5,7", Some("b"), "line 2: it has 3 cells"),
        (b"a b\n2 7\n  8", Some("a"), "line 3: it has 1 cell"),
    ] {
        let error = summary(input, column).unwrap_err();
        assert!(error.to_lowercase().contains(&message.to_lowercase()), "{message}: {error}");
    }
}

/// 300 rolls that average 7, each written with its position from 1.
fn written(write: impl Fn(usize, u8) -> String) -> String {
    let rolls = [7, 2, 9, 5, 12, 7].into_iter().cycle();
    (1..=300).zip(rolls).map(|(position, roll)| write(position, roll)).collect()
}

fn numbered_rows(delimiter: char) -> String {
    written(|position, roll| format!("{position}{delimiter}{roll}\n"))
}

#[test]
fn only_the_rolls_of_a_file_are_counted() {
    let printed_by_r = written(|position, roll| match position % 25 {
        1 => format!("\n{:>5} {roll:2}", format!("[{position}]")),
        _ => format!(" {roll:2}"),
    });
    let shorter_first_column = written(|position, roll| match position {
        300 => format!(",{roll}\n"),
        _ => format!("3,{roll}\n"),
    });
    for (file, column) in [
        (printed_by_r, None),
        (written(|position, roll| format!("{position}. {roll}\n")), None),
        (written(|position, roll| format!("{roll}{}", [",", "\n"][position % 2])), None),
        (format!("Damage,\n,damage\n{}", numbered_rows(',')), Some("damage")),
        (format!("Damage,\nClass,3\n,damage\n{}", numbered_rows(',')), Some("damage")),
        (format!("Damage, class 3\nn\tdamage\n{}", numbered_rows('\t')), Some("damage")),
        (format!("Damage by roll\nn damage\n{}", numbered_rows(' ')), Some("damage")),
        (format!(",0\n{}", numbered_rows(',')), Some("0")),
        (format!("damage\n{}", written(|_, roll| format!("{roll},0\n"))), Some("damage")),
        (format!("damage\n{}", written(|_, roll| format!("\"{roll},00\"\n"))), Some("damage")),
        (format!("axe,sword\n{shorter_first_column}"), Some("sword")),
    ] {
        assert_eq!(summary(file.as_bytes(), column), Ok((300, 7.0)), "{file:.60}");
    }
}

#[test]
fn a_list_with_other_numbers_among_its_rolls_is_refused() {
    for (file, cause) in [
        (written(|_, roll| format!("{roll},0\n")), "not 7,0"),
        (written(|_, roll| format!("\"{roll},00\"\n")), "not 7,0"),
        (written(|_, roll| format!("{roll},0; ")), "not 7,0"),
        (numbered_rows(','), "counts up"),
        (format!(",0\n{}", numbered_rows(',')), "--column 0"),
        (written(|position, roll| format!("{roll}\t{position}\n")), "counts up"),
        ("1 7\n2 8\n3 4\n4 9\n5 6".into(), "counts up"),
        (written(|_, roll| format!("{roll}\n")) + "2100", "line 301: it sums up"),
        ("WEAPONS TEST:\nGreat Axe: 3".into(), "--label"),
    ] {
        let error = summary(file.as_bytes(), None).unwrap_err();
        assert!(error.contains(cause), "{file:.60}: {error}");
    }
}

#[test]
fn sorted_rolls_do_not_pass_for_numbered_lines() {
    let rows = (2..=12).map(|roll| format!("{roll} ").repeat(3));
    assert_eq!(summary(rows.collect::<Vec<_>>().join("\n").as_bytes(), None), Ok((33, 7.0)));
}

#[test]
fn utf_16_is_read_and_so_are_rolls_beside_names_in_another_encoding() {
    let units = "\u{feff}2\r\n7\r\n12\r\n".encode_utf16();
    assert_eq!(
        summary(&units.flat_map(u16::to_le_bytes).collect::<Vec<_>>()[..], None),
        Ok((3, 7.0))
    );
    assert_eq!(summary(&b"\xe9l\xe8ve,a\nZo\xeb,7"[..], Some("a")), Ok((1, 7.0)));
}

#[test]
fn a_line_of_any_length_is_never_cut_inside_a_roll() {
    let error = summary(("10, 11, 12; ".repeat(20_000) + "\nx").as_bytes(), None).unwrap_err();
    assert!(error.starts_with("line 2: 'x'"), "{error}");
    assert_eq!(summary("10, 11, 12; ".repeat(20_000).as_bytes(), None), Ok((60_000, 11.0)));
}

#[test]
fn rows_that_sum_up_a_table_are_left_out_and_named_in_any_language() {
    let named = written(|position, roll| format!("{},{roll}\n", ["Ada", "Max"][position % 2]));
    let numbered = numbered_rows(',');
    let mut tables = vec![(&numbered, "Höchstwert,12\nn,300"), (&numbered, "Mittelwert,7")];
    for last in [
        ",2100",
        ",2100\n,7.02",
        "Total damage,2100\nAverage,7.02\nStd. dev.,2",
        "Total,=SUM(B2:B301)",
        "Summe,2100\nMittelwert,\"7,02\"",
        "Median,7\nMin,2",
        "Mode,6",
    ] {
        tables.extend([(&numbered, last), (&named, last)]);
    }
    for (rows, last) in tables {
        let table = format!("n,a\n{rows}{last}");
        let (count, mean, notes) = with_notes(table.as_bytes(), Layout::Column("a")).unwrap();
        assert_eq!((count, mean), (300, 7.0), "{last}");
        assert_eq!(notes.matches("on line 30").count(), last.lines().count(), "{notes}");
    }
}

#[test]
fn a_short_table_names_what_it_leaves_out() {
    for (table, count, left_out) in [
        ("who,a\n,(hp)\nAda,2\nBo,12\nAverage roll,7", 2, "'(hp)' on line 2 and 'Average roll' on"),
        ("a\n(2d6)\n7", 1, "'(2d6)' on line 2"),
        ("a,who\n7,Ada\n7,Median", 1, "'Median' on line 3"),
        ("n,a\n1,7\nTotal:,7", 1, "'Total:' on line 3"),
        ("n,a\n1,7\n2,7\nTotal,14\n3,7\n4,7\nTotal,14", 4, "line 4 and 'Total' on line 7"),
        ("n who a\n1 Ada 7\n2 Bo 7\nTotal 14", 2, "'Total' on line 4"),
        ("who,a\nA,2\nB,12\nC,7\nD,7\nE,7\nF,7\nG,7\nH,7\nI,7\nJ,7\nMax,12\nMin,2", 10, "'Min'"),
    ] {
        let (found, mean, notes) = with_notes(table.as_bytes(), Layout::Column("a")).unwrap();
        assert_eq!((found, mean), (count, 7.0), "{table}");
        assert!(notes.contains(left_out), "{notes}");
    }
}

#[test]
fn a_tally_is_read_with_its_flag_and_offered_without() {
    for tally in [
        "2 25\n7 50\n12 25",
        "```\nCount,Total\n25,2\n50,7\n25,12\n```",
        "total,count\n7,50\n12,25\n2,25\n3,0\nTotal,100",
        "Sword, 100 rolls\n2: 25 (25%)\n7: 50 (50%)\n12: 25 (25%)",
    ] {
        assert_eq!(summary_of(tally.as_bytes(), Layout::Tally), Ok((100, 7.0)), "{tally}");
    }
    for (tally, column) in [
        ("2 25\n7 50\n12 25", None),
        ("2: 25\n7: 50", None),
        ("2 3\n3 5\n4 8\n5 9\n6 12", None),
        ("2 3\n4 5\n6 8\n8 9\n10 12", None),
        ("7 12\n6 9\n8 9\n5 7\n9 6\n4 5\n10 4\n3 3\n11 2", None),
        ("total,count\n7,50\n12,25", None),
        ("total,count\n7,50\n12,25\n2,25\n3,1", Some("total")),
        ("total,count\n7,50\n12,25", Some("count")),
    ] {
        assert!(summary(tally.as_bytes(), column).unwrap_err().contains("--tally"), "{tally}");
    }
    for (tally, cause) in [
        ("     28 2\n     55 3\n     83 4\n      9 5", "put the total first"),
        ("0,2,28", "line 1: a tally has two whole numbers"),
        ("2 -1", "below 0"),
        ("2 9000000000000000000", "over the limit"),
    ] {
        assert!(
            summary_of(tally.as_bytes(), Layout::Tally).unwrap_err().contains(cause),
            "{tally}"
        );
    }
}

#[test]
fn a_last_row_that_may_be_a_pupils_is_counted_with_a_note() {
    let named = written(|position, roll| format!("{},{roll}\n", ["Ada", "Bo"][position % 2]));
    for (rows, last, has_note) in [
        (&named, "Cy,7", true),
        (&named, "Cy,9", false),
        (&numbered_rows(','), ",7", true),
        (&numbered_rows(','), "301 again,7", false),
    ] {
        let table = format!("n,a\n{rows}{last}");
        let (count, _, notes) = with_notes(table.as_bytes(), Layout::Column("a")).unwrap();
        assert_eq!(count, 301);
        assert_eq!(notes.starts_with("Line 302 was read as a roll"), has_note, "{last}");
    }
}

#[test]
fn a_quote_that_hides_rows_is_refused() {
    for quoted_rows in [&[100][..], &[300], &[100, 200]] {
        for row in ["QAda,7,\n", "Ada,7,Qnote\n"] {
            let quote = |position| if quoted_rows.contains(&position) { "\"" } else { "" };
            let rows = written(|position, _| row.replace('Q', quote(position)));
            let error = summary(format!("who,a,note\n{rows}").as_bytes(), Some("a")).unwrap_err();
            let line = quoted_rows[0] + 1;
            assert!(error.starts_with(&format!("line {line}: a quote is left open")), "{error}");
        }
    }
}

#[test]
fn a_label_takes_only_the_whole_numbers_that_follow_it() {
    let passed_over = "Great Sword Wins: 550\nGreat Sword: 7.02\nGreat Sword: 7,02\n\
                       The Great Sword did more.\nGreat Sword 2d6\nGreat Sword: 50%\n\
                       Ungreat Sword: 1\n";
    for taken in [
        "Great Sword: 2\nGreat Sword: 7\nGreat Sword: 12",
        "\u{feff}GREAT  SWORD = 2.\r\nAxe 1, great\tsword 7, ha\rGreat Sword：１２hp",
        "\x1b[1mGreat Sword:\x1b[0m 2 Great Sword: 7 Great Sword: 12",
    ] {
        let output = format!("{taken}\n{passed_over}");
        assert_eq!(summary_of(output.as_bytes(), Layout::Label("Great Sword")), Ok((3, 7.0)));
    }
    assert_eq!(summary_of(&b"P1: 7\nP12: 3"[..], Layout::Label("p1")), Ok((1, 7.0)));
    let error = summary_of(passed_over.as_bytes(), Layout::Label("Great Sword")).unwrap_err();
    assert!(error.starts_with("no line has a whole number after 'Great Sword'"), "{error}");
}

#[test]
fn a_label_tells_rolls_from_averages_and_from_the_dice_of_a_sum() {
    let rolls = "Sword: 2\nSword: 7\nSword: 12\n";
    let averages = "AVG Damage:\n---\nAxe: 6\nSword: 7\nBarbarian:\nSword: 8\n";
    for output in [
        "Sword: 2.0\nSword: 7.0\nSword: 12.00\nAVG Damage:\nSword: 7.02".into(),
        "Sword: 1 + 1 = 2\nSword: 7 (3 + 4)\nSword: 3+3=6 x 2 = 12".into(),
        format!("{rolls}On average\nSword: 7.00"),
        format!("{averages}{rolls}{averages}"),
        format!("AVG Damage:\nWEAPONS TEST:\n{rolls}"),
    ] {
        assert_eq!(summary_of(output.as_bytes(), Layout::Label("Sword")), Ok((3, 7.0)), "{output}");
    }
    for (output, cause) in [
        (&b"\xc9p\xe9e: 7"[..], "line 1: it is not UTF-8"),
        ("Épée: 3 + 4".as_bytes(), "line 1: '3 + 4' is a sum"),
        ("Épée: 7.0\nÉpée: 7.02".as_bytes(), "line 2: rolls such as 7.0"),
    ] {
        assert!(summary_of(output, Layout::Label("Épée")).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn an_endless_word_or_row_is_refused() {
    assert!(summary(io::repeat(b'1'), None).unwrap_err().contains("too long"));
    assert!(summary_of(io::repeat(b'1'), Layout::Label("a")).unwrap_err().contains("64 KiB"));
    let open_quote = b"a,b\n1,\"".chain(io::repeat(b'\n'));
    assert!(summary(open_quote, Some("a")).unwrap_err().starts_with("line 2: the row is over"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn a_message_holds_no_control_character(input in "[0-9a.,; \"\r\n\x1b\u{9b}é-]{0,30}") {
        for layout in [Layout::List, Layout::Column("a"), Layout::Label("a"), Layout::Tally] {
            let message = summary_of(input.as_bytes(), layout).err().unwrap_or_default();
            prop_assert!(!message.contains(text::is_control));
        }
    }
}
