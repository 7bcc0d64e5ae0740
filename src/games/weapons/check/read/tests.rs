use std::io;

use proptest::prelude::*;

use super::{
    Layout::{Column, Label, List, Tally},
    *,
};
use crate::games::weapons::check::tests::target;

/// How many rolls `input` has, their sum, and the notes.
fn read(input: impl Read, layout: Layout) -> io::Result<(u64, i128, String)> {
    let target = target("2d6");
    let mut counts = Counts::new(&target.damage);
    let notes = rolls(input, layout, &mut counts)?;
    Ok((counts.count(), counts.sum(), notes.warnings().concat()))
}

/// Checks that `input` gives `count` rolls that average 7, and returns the notes.
fn assert_reads(input: &str, layout: Layout, count: u64) -> String {
    let (found, sum, notes) = read(input.as_bytes(), layout).expect(input);
    assert_eq!((found, sum), (count, i128::from(7 * count)), "{input}");
    notes
}

fn assert_refused(input: impl Read, layout: Layout, cause: &str) {
    let message = read(input, layout).expect_err(cause).to_string();
    assert!(message.contains(cause), "{cause}: {message}");
}

/// 300 rolls that average 7, each written with its position from 1.
fn written(write: impl Fn(usize, u8) -> String) -> String {
    let rolls = [7, 2, 9, 5, 12, 7].into_iter().cycle();
    (1..=300).zip(rolls).map(|(position, roll)| write(position, roll)).collect()
}

fn numbered_rows(delimiter: char) -> String {
    written(|position, roll| format!("{position}{delimiter}{roll}\n"))
}

fn named_rows() -> String {
    written(|position, roll| format!("{},{roll}\n", ["Ada", "Max"][position % 2]))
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
        assert_reads(list, List, 3);
    }
    let printed_by_r = written(|position, roll| match position % 25 {
        1 => format!("\n{:>5} {roll:2}", format!("[{position}]")),
        _ => format!(" {roll:2}"),
    });
    assert_reads(&printed_by_r, List, 300);
    assert_reads(&written(|position, roll| format!("{position}. {roll}\n")), List, 300);
    assert_reads(&written(|at, roll| format!("{roll}{}", [",", "\n"][at % 2])), List, 300);
}

#[test]
fn sorted_rolls_do_not_pass_for_numbered_lines_or_a_tally() {
    let rows = (2..=12).map(|roll| format!("{roll} ").repeat(3));
    assert_reads(&rows.collect::<Vec<_>>().join("\n"), List, 33);
    assert_reads("2 4\n5 6\n7 7\n8 9\n10 12", List, 10);
}

#[test]
fn a_list_with_other_numbers_among_its_rolls_is_refused() {
    for (list, cause) in [
        (written(|_, roll| format!("{roll},0\n")), "not 7,0"),
        (written(|_, roll| format!("\"{roll},00\"\n")), "not 7,0"),
        (written(|_, roll| format!("{roll},0; ")), "not 7,0"),
        (numbered_rows(','), "counts up"),
        (format!(",0\n{}", numbered_rows(',')), "--column 0"),
        (written(|position, roll| format!("{roll}\t{position}\n")), "counts up"),
        ("1 7\n2 8\n3 4\n4 9\n5 6".into(), "counts up"),
        (written(|_, roll| format!("{roll}\n")) + "2100", "line 301: it sums up"),
    ] {
        assert_refused(list.as_bytes(), List, cause);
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
        assert_reads(&format!("{taken}\n{passed_over}"), Label("Great Sword"), 3);
    }
    assert_reads("P1: 7\nP12: 3", Label("p1"), 1);
    assert_refused(passed_over.as_bytes(), Label("Great Sword"), "no line has a whole number");
}

#[test]
fn a_label_tells_rolls_from_averages_and_from_the_dice_of_a_sum() {
    let rolls = "Sword: 2\nSword: 7\nSword: 12\n";
    let averages = "AVG Damage:\n---\nAxe: 6\nSword: 7\nBarbarian:\nSword: 8\n";
    for output in [
        "Sword: 2.0\nSword: 7.0\nSword: 12.00\nAVG Damage:\nSword: 7.02",
        "Sword: 1 + 1 = 2\nSword: 7 (3 + 4)\nSword: 3+3=6 x 2 = 12",
        "Sword: 1 and 1 = 2\nSword: 7 and 3 for the axe\nSword: 6 6 = 12",
        &format!("{rolls}On average\nSword: 7.00"),
        &format!("{averages}{rolls}{averages}"),
        &format!("AVG Damage:\nWEAPONS TEST:\n{rolls}"),
    ] {
        assert_reads(output, Label("Sword"), 3);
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
        "Zoë\n2,0\n7,0\n12,0",
        "Zoë\n\"2,00\"\n\"7,00\"\n\"12,00\"",
        "Zoë\n2026\n\nn,Zoë\n1,2\n2,7\n3,12",
        "Zoë,\n,Zoë\n1,2\n2,7\n3,12",
        "Zoë,\nClass,3\n,Zoë\n1,2\n2,7\n3,12",
        "Zoë, class 3\nn\tZoë\n1\t2\n2\t7\n3\t12",
        "Zoë by roll\nn Zoë\n1 2\n2 7\n3 12",
        "who,Zoë\nZoë,2\nMin,7\nBo,12\nAda,\n\n",
        "who,Zoë\nAda,2\nBo,12\nMax,7",
        "who,Zoë\nAda,2\naverage,7\nBo,12",
        "who,Zoë\nAda,2\nBo,7\nMean Joe,12",
        "who,Zoë\nAda,2\nBo,12\nMean Joe,7",
        "who,Zoë\nAda,2\nBo,12\nSum Ying,7",
        "Zoë,rating\n2,average\n7,good\n12,average",
        "my name, Zoë\nAda L, 2\nBo, 7\nCy, 12",
    ] {
        assert_reads(table, Column("Zoë"), 3);
    }
    assert_reads(&format!(",0\n{}", numbered_rows(',')), Column("0"), 300);
}

#[test]
fn a_quote_that_hides_rows_is_refused() {
    for quoted_rows in [&[100][..], &[300], &[100, 200]] {
        for row in ["QAda,7,\n", "Ada,7,Qnote\n"] {
            let quote = |position| if quoted_rows.contains(&position) { "\"" } else { "" };
            let rows = written(|position, _| row.replace('Q', quote(position)));
            let cause = format!("line {}: a quote is left open", quoted_rows[0] + 1);
            assert_refused(format!("who,a,note\n{rows}").as_bytes(), Column("a"), &cause);
        }
    }
}

#[test]
fn rows_that_sum_up_a_table_are_left_out_and_named_in_any_language() {
    let feet = [
        ",2100",
        ",2100\n,7.02",
        "Total damage,2100\nAverage,7.02\nStd. dev.,2",
        "Total,=SUM(B2:B301)",
        "Summe,2100\nMittelwert,\"7,02\"",
        "Median,7\nMin,2",
        "Mode,6",
        "Class average,7",
        "Total,2100\nMax,12\nMin,2",
    ];
    let under_numbers = [&feet[..], &["Höchstwert,12\nn,300", "Mittelwert,7"]].concat();
    for (rows, feet) in [(named_rows(), &feet[..]), (numbered_rows(','), &under_numbers)] {
        for foot in feet {
            let notes = assert_reads(&format!("n,a\n{rows}{foot}"), Column("a"), 300);
            assert_eq!(notes.matches("on line 30").count(), foot.lines().count(), "{notes}");
        }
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
        assert!(assert_reads(table, Column("a"), count).contains(left_out), "{table}");
    }
}

#[test]
fn a_last_row_that_may_be_a_pupils_is_counted_with_a_note() {
    for (rows, last, has_note) in [
        (named_rows(), "Cy,7", true),
        (named_rows(), "Cy,9", false),
        (named_rows(), "Mean Joe,7", true),
        (numbered_rows(','), ",7", true),
        (numbered_rows(','), "301 again,7", false),
    ] {
        let (count, _, notes) = read(format!("n,a\n{rows}{last}").as_bytes(), Column("a")).unwrap();
        assert_eq!((count, notes.starts_with("Line 302 was read")), (301, has_note), "{last}");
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
        assert_reads(tally, Tally, 100);
    }
    for (tally, layout) in [
        ("2 25\n7 50\n12 25", List),
        ("2: 25\n7: 50", List),
        ("2 3\n3 5\n4 8\n5 9\n6 12", List),
        ("2 3\n4 7\n6 9\n8 9\n10 5", List),
        ("7 12\n6 9\n8 9\n5 7\n9 6\n4 5\n10 4\n3 3\n11 2", List),
        ("total,count\n7,50\n12,25", List),
        ("total,count\n7,50\n12,25\n2,25\n3,1", Column("total")),
        ("total,count\n7,50\n12,25", Column("count")),
    ] {
        assert_refused(tally.as_bytes(), layout, "--tally");
    }
}

#[test]
fn what_cannot_be_read_is_named_by_line() {
    for (input, layout, cause) in [
        (&b""[..], List, "no rolls"),
        (b"3 4 x 5\n6", List, "line 1: 'x' is not a whole number"),
        (b"3\r\n\r\n4.5", List, "line 3: '4.5' is not a whole number"),
        (b"3\rNaN", List, "line 2: 'NaN' is not"),
        (b"3\n\x1b[2J", List, "line 2: '\\u{1b}' is not"),
        (b"3\n1e30", List, "line 2: '1e30' is too large"),
        (b"3\n1,000", List, "line 2: '000' may be the end"),
        (b"3\n1.000", List, "line 2: '1.000' may be in thousands"),
        (b"3\n\xe9", List, "line 2: it is not UTF-8"),
        (b"3\0\n\0", List, "not UTF-8"),
        (b"n,Zo\xeb\n1,7", List, "line 1: it is not UTF-8"),
        (b"Roll 1: 7\nRoll 2: 8", List, "line 1: 'Roll' is not"),
        (b"WEAPONS TEST:\nGreat Axe: 3", List, "--label"),
        (b"Great Axe\n7", List, "line 1 is a header; choose a column with --column: 'Great Axe'"),
        (b"T\na;b c\n1,5;7", List, "line 2 is a header; choose a column with --column: 'a', 'b c'"),
        (b"\xc9p\xe9e: 7", Label("Épée"), "line 1: it is not UTF-8"),
        (b"Sword: 3 + 4", Label("Sword"), "line 1: '3 + 4' has no result"),
        (b"Sword: 6 x 2", Label("Sword"), "line 1: '6 x 2' has no result"),
        (b"Sword: 7.0\nSword: 7.02", Label("Sword"), "line 2: rolls such as 7.0"),
        (b"n,Zo\xeb\n1,7", Column("Zoë"), "line 1: it is not UTF-8"),
        (b"a,b\n2,7", Column("2"), "no column '2'; line 1 has 'a', 'b'"),
        (b"Great Axe\n7", Column("axe"), "no column 'axe'"),
        (b"a, class 3\nn\tb\n1\t7", Column("a"), "no column 'a'; line 2 has 'n', 'b'"),
        (b"n,a\n1,7\nn,a\n1,8", Column("a"), "line 3: it names 'a' as line 1 does"),
        (b"2 7", Column("a"), "leave out --column"),
        (b"a,A\n2,7", Column("a"), "line 1: several columns"),
        (b"a,b\n", Column("a"), "no rolls"),
        (b"a,b\r\n2,7\r\n\r\n2,x\r\n", Column("b"), "line 4: 'x' is not"),
        (b"", Column("a"), "no rolls"),
        (b"a,b\n2,5,7", Column("b"), "line 2: it has 3 cells"),
        (b"a b\n2 7\n  8", Column("a"), "line 3: it has 1 cell"),
        (b"     28 2\n     55 3\n     83 4\n      9 5", Tally, "put the total first"),
        (b"0,2,28", Tally, "line 1: a tally has two whole numbers"),
        (b"total,count\n#REF!,5\n7,9", Tally, "line 2: '#REF!' is not"),
        (b"2 -1", Tally, "below 0"),
        (b"2 9000000000000000000", Tally, "over the limit"),
    ] {
        assert_refused(input, layout, cause);
    }
}

#[test]
fn utf_16_is_read_and_so_are_rolls_beside_names_in_another_encoding() {
    let utf_16 = b"\xff\xfe2\0\r\0\n\x007\0";
    assert!(matches!(read(&utf_16[..], List), Ok((2, 9, _))));
    assert!(matches!(read(&b"\xe9l\xe8ve,a\nZo\xeb,7"[..], Column("a")), Ok((1, 7, _))));
}

#[test]
fn a_long_line_is_never_cut_inside_a_roll_and_an_endless_word_or_row_is_refused() {
    let line = "10, 02, 09; ".repeat(20_000);
    assert_reads(&line, List, 60_000);
    assert_refused((line + "\nx").as_bytes(), List, "line 2: 'x'");
    assert_refused(io::repeat(b'1'), List, "too long");
    assert_refused(io::repeat(b'1'), Label("a"), "64 KiB");
    assert_refused(b"a,b\n1,\"".chain(io::repeat(b'\n')), Column("a"), "line 2: the row is over");
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn a_message_holds_no_control_character(input in "[0-9a.,; \"\r\n\x1b\u{9b}é-]{0,30}") {
        for layout in [List, Column("a"), Label("a"), Tally] {
            let result = read(input.as_bytes(), layout);
            let message = result.map_or_else(|error| error.to_string(), |(_, _, notes)| notes);
            prop_assert!(!message.contains(text::is_control));
        }
    }
}
