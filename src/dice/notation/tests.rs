use proptest::prelude::*;

use super::*;

fn read(typed: &str) -> Result<Expression, ParseError> {
    let dice = parse("2d6", &[]).unwrap().expression;
    parse(typed, &[Named { name: "Greatsword", dice: &dice }]).map(|formula| formula.expression)
}

#[test]
fn every_spelling_has_a_standard_one() {
    for (typed, standard) in [
        ("D%", "1d100"),
        ("[[2d6‒1]]", "2d6-1"),
        ("12 (2d8 + 3) Slashing damage plus 7 (2d6) fire damage", "2d8+3+2d6"),
        ("\u{a0}2 Д 6\u{a0}−\u{a0}1", "2d6-1"),
        ("２ｄ６＋１", "2d6+1"),
        ("4k6k3", "4d6kh3"),
        ("4к6 dl", "4d6kh3"),
        ("1d20+-5", "1d20-5"),
        ("1d20--5", "1d20+5"),
        ("/ROLL 1d8 [fire, hot] + 1", "1d8+1"),
        ("2d6ro2ro1", "2d6ro<=2"),
        ("1d8ro≥7ro=3mi2", "1d8ro3ro>=7min2"),
        ("12 (2d8 + 3) + 7 (2d6)", "2d8+3+2d6"),
        ("great-SWORD ro1", "2d6ro1"),
        ("!roll 2d6 magical fire damage.", "2d6"),
        ("[[/r 1d8+2]] + [[/damage 1d6]]", "1d8+2+1d6"),
        ("FLOOR (3 + 8d6//2 - 1)", "3+8d6/2-1"),
        ("1d6e6", "1d6!"),
        ("MAX (1d8!,min(d6, 3)+1, 2)", "max(1d8!, min(1d6, 3)+1, 2)"),
        ("8d6 ≥ 4", "8d6cs>=4"),
        ("2+5d10ro1cs<=3+2d6cs=6", "2+5d10ro1cs<=3+2d6cs=6"),
        ("1d6ro>=5", "1d6ro>=5"),
        ("1-(2-3)*-(4/(5*6))", "1-(2-3)*-(4/(5*6))"),
    ] {
        assert_eq!(read(typed).unwrap().to_string(), standard, "{typed}");
    }
}

#[test]
fn formulas_are_said_back_in_words() {
    let words = |typed| read(typed).unwrap().in_words();
    assert_eq!(words("2d6ro<=2+4"), "two d6, rerolling 1 and 2 once, plus 4");
    assert_eq!(words("(4d6dl1+1)*2"), "(four d6, keeping the highest three, plus 1), times 2");
}

#[test]
fn a_fault_points_at_its_place_and_offers_the_fix() {
    for (typed, pointer, offer) in [
        ("2d6r1", "   ^^", "ro1 to reroll once, or rr1"),
        ("2d6rr>5", "   ^^^^", "rr>=5 to include the 5, or rr>=6"),
        ("[竜] 1d6 x 2", "         ^", "* for times, or !"),
        ("1+(2", "  ^", "add a )"),
        ("4d6dl1!", "^^^^^^^", "4d6! or 4d6kh3"),
        ("1d6 holy", "    ^^^^", "[brackets]"),
        ("2d6!6", "    ^", "write the ! alone"),
        ("(2d6)kh1", "     ^", "straight after a die"),
        ("greatswords+1", "^^^^^^^^^^^", "Greatsword?"),
        ("600d6+600d6", "      ^^^^^", "1,000 dice"),
        ("1d6min6!", "^^^^^^^^", "for ever"),
        ("1d6e5", "   ^^", "highest face"),
        ("floor(1d6/2*3)", "^^^^^^^^^^^^^^", "divide last"),
        ("floor(9-1d6/2)", "^^^^^^^^^^^^^^", "divide last"),
        ("8d6>4", "^^^^^", "8d6cs>=4 to count the 4, or 8d6cs>=5"),
        ("10d10!>=8", "^^^^^^^^^", "10d10cs>=8"),
        ("4d6kh3cs>=4", "^^^^^^^^^^^", "4d6cs>=4"),
        ("1d20+5>=15", "      ^", "to-hit 5, ac 15"),
        ("5+1d20>=15", "  ^^^^^^^^", "1d20cs>=15"),
        ("2d6>=7", "^^^^^^", "--distribution"),
        ("8d6cs", "^^^^^", "8d6cs>=4"),
        ("max(2d6)", "^^^^^^^^", "two or more"),
        ("1d6*1.5", "     ^", "whole numbers"),
    ] {
        let error = read(typed).unwrap_err();
        assert_eq!(error.pointer(typed), pointer, "{typed}");
        assert!(error.message.contains(offer), "{typed}: {}", error.message);
    }
}

#[test]
fn limits_hold_to_the_last_unit() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert!(read(&nested(16)).is_ok());
    assert!(read(&nested(17)).unwrap_err().message.contains("16 deep"));
    assert!(read(&format!("{}10", "1+".repeat(99))).is_ok());
    assert!(read(&format!("{}100", "1+".repeat(99))).unwrap_err().message.contains("200"));
    assert!(read("1000d1000+1000000000").is_ok());
    for past in ["1001d1", "1d1001", "1000000001"] {
        assert!(read(past).unwrap_err().message.contains("limit"), "{past}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(4000))]

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(
        typed in r"([0-9]{1,2}|[0-9]d[0-9]|d|k[hl]?|d[hl]|r[or]?|<=|>=|min|max\(|cs|greatsword|[-+*/(),= !%\[\]x]|\PC){0,9}",
    ) {
        match read(&typed) {
            Ok(expression) => prop_assert_eq!(read(&expression.to_string()), Ok(expression)),
            Err(error) => prop_assert!(error.place.start <= typed.chars().count()),
        }
    }
}
