//! Unity's text format.

use super::support::HEADER;
use crate::base::files::FilePath;
use crate::base::text::{Lang, Wording};
use crate::unity::yaml::{Class, FileId, Guid, UnityFile};

fn parsed(text: &str) -> Result<UnityFile, String> {
    UnityFile::parse(&FilePath::new("a.unity"), text).map_err(|unread| unread.word(Lang::En))
}

/// What Unity writes and YAML 1.2 does not expect.
const ODDITIES: &str = "--- !u!114 &-5 stripped
MonoBehaviour:
  m_Name: 
  m_Text: 'It''s

'
  m_Nested:
  - m_Text: 'a

'
    m_Wide: \"\\u73BB\\u7483\"
  m_Script: {fileID: 11500000, guid: 00000000000000001000000000000000,
    type: 3}
  data: 1
  data: 2
  m_Far: Infinity
  m_Tilde: ~
";

#[test]
fn what_unity_writes_is_read_with_either_line_ending() {
    for text in [HEADER.to_owned() + ODDITIES, (HEADER.to_owned() + ODDITIES).replace('\n', "\r\n")]
    {
        let file = parsed(&text).unwrap();
        let object = file.get(FileId(-5)).unwrap();
        assert!(object.is_stripped && object.class == Class::MonoBehaviour);
        assert_eq!(object["m_Name"].text(), Some(""));
        assert_eq!(object["m_Text"].text(), Some("It's\n"));
        assert_eq!(object["m_Nested"][0]["m_Wide"].text(), Some("玻璃"));
        assert_eq!(object.script().unwrap().guid, Some(Guid(1 << 60)));
        assert_eq!(object.fields.entries().filter(|(key, _)| *key == "data").count(), 2);
        assert_eq!(object["m_Far"].number(), None);
        assert_eq!(object["m_Tilde"].text(), Some("~"));
    }
}

#[test]
fn damage_is_told_with_its_line_and_costs_only_its_object() {
    let sound = "--- !u!1 &1\nGameObject:\n  m_Name: A\n";
    let file = parsed(&format!("{HEADER}{sound}--- !u!1 &2\nGameObject:\n  a: {{x: 1]\n")).unwrap();
    assert_eq!(file.objects.len(), 1);
    assert!(file.damage[0].word(Lang::En).starts_with("`a.unity` is damaged at line 8"));
    for (text, wanted) in [
        ("\0\0\u{1}", "Force Text"),
        ("", "holds no Unity object"),
        (&format!("{sound}<<<<<<< HEAD\n"), "merge conflict at line 4"),
        (&format!("--- !u!1 &1\nA:\n  b: {}", "[".repeat(100)), "damaged"),
        ("--- !u!1 &1\nA:\n  b: &c [1]\n  d: *c\n", "alias"),
        ("--- !u!1 &", "incomplete"),
    ] {
        let refusal = parsed(text).unwrap_err();
        assert!(refusal.contains(wanted), "{refusal}");
    }
}
