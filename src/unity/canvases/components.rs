//! Tells uGUI's components, and TextMeshPro's, from other scripts.

use std::rc::Rc;

use crate::unity::yaml::{Class, UnityObject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Canvas,
    CanvasGroup,
    Scaler,
    Image,
    RawImage,
    Text,
    TextMeshProUi,
    /// The one that needs no canvas.
    TextMeshPro,
    /// The letters that such a text takes from another font.
    SubMesh,
    /// A script that makes a mesh of its own.
    OtherGraphic,
    Shadow,
    Outline,
    PositionAsUv,
    Mask,
    RectMask,
    HorizontalGroup,
    VerticalGroup,
    GridGroup,
    LayoutElement,
    SizeFitter,
    AspectFitter,
    Toggle,
    Slider,
    Scrollbar,
    ScrollRect,
    /// Any but a Toggle, a Slider and a Scrollbar.
    Selectable,
    /// It adds nothing to the picture.
    Unseen,
}

/// Whether a script is Unity's own, or another that has its fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lineage {
    Own,
    Derived,
}

#[derive(Clone)]
pub struct Part {
    pub kind: Kind,
    pub lineage: Lineage,
    pub component: Rc<UnityObject>,
}

/// Each script's GUID, and its id in the DLL that held it until Unity 2019.1. That id is a hash of
/// the class's full name, so it tells the class whichever DLL it is in.
#[rustfmt::skip]
const SCRIPTS: &[(u128, Option<i64>, Kind)] = &[
    (0xfe87c0e1cc204ed48ad3b37840f39efc, Some(-765806418), Kind::Image),
    (0x1344c3c82d62a2a41a3576d8abb8e3ea, Some(-98529514), Kind::RawImage),
    (0x5f7201a12d95ffc409449d95f23cf332, Some(708705254), Kind::Text),
    (0xf4688fdb7df04437aeb418b961361dc5, Some(1453722849), Kind::TextMeshProUi),
    (0x9541d86e2fd84c1d9990edf0852d74ab, Some(-806885394), Kind::TextMeshPro),
    (0x07994bfe8b0e4adb97d706de5dea48d5, None, Kind::SubMesh),
    (0x31a19414c41e5ae4aae2af33fee712f6, Some(-1200242548), Kind::Mask),
    (0x3312d7739989d2b4e91e6319e9a96d76, Some(-146154839), Kind::RectMask),
    (0x0cd44c1031e13a943bb63640046fad76, Some(1980459831), Kind::Scaler),
    (0x30649d3a9faa99c48a7b1166b86bf2a0, Some(-405508275), Kind::HorizontalGroup),
    (0x59f8146938fff824cb5fd77236b75775, Some(1297475563), Kind::VerticalGroup),
    (0x8a8695521f0d02e499659fee002a26c2, Some(-2095666955), Kind::GridGroup),
    (0x306cc8c2b49d7114eaa3623786fc2126, Some(1679637790), Kind::LayoutElement),
    (0x3245ec927659c4140ac4f8d17403cc18, Some(1741964061), Kind::SizeFitter),
    (0x86710e43de46f6f4bac7c8e50813a599, Some(-1254083943), Kind::AspectFitter),
    (0x9085046f02f69544eb97fd06b6048fe2, Some(2109663825), Kind::Toggle),
    (0x67db9e8f0e2ae9c40bc1e2b64352a6b4, Some(-113659843), Kind::Slider),
    (0x2a4db7a114972834c8e4117be1d82ba3, Some(-2061169968), Kind::Scrollbar),
    (0x1aa08ab6e0800fa44ae55d278d1423e3, Some(1367256648), Kind::ScrollRect),
    (0x7a98125502f715b4b83cfb77b434e436, Some(-234403039), Kind::Selectable),
    (0x4e29b1a8efbd4b44bb3f3716e73f07ff, Some(1392445389), Kind::Selectable), // Button
    (0x0d0b652f32a2cc243917e4028fa0f046, Some(853051423), Kind::Selectable), // Dropdown
    (0xd199490a83bb2b844b9695cbf13b01ef, Some(575553740), Kind::Selectable), // InputField
    (0x7b743370ac3e4ec2a1668f5455a8ef8a, None, Kind::Selectable), // TMP_Dropdown
    (0x2da0c512f12947e489f739169773d7ca, None, Kind::Selectable), // TMP_InputField
    (0xe19747de3f5aca642ab2be37e372fb86, Some(-900027084), Kind::Outline),
    (0xcfabb0440166ab443bba8876756fdfa9, Some(1573420865), Kind::Shadow),
    (0x020ee4c1798a3d243a4b8cbfee6cac2d, Some(1849938685), Kind::PositionAsUv),
    (0x058cba836c1846c3aa1c5fd2e28aea77, None, Kind::Unseen), // TMP_SubMeshUI
    (0xca819640f53b48919bf7774744f7f15e, None, Kind::Unseen), // TMP_SelectionCaret
    (0x2fafe2cfe61f6974895a912c3755e8f1, Some(-1184210157), Kind::Unseen), // ToggleGroup
    (0xdc42784cf147c0c48a680349fa168899, Some(1301386320), Kind::Unseen), // GraphicRaycaster
    (0x9353b7d498b954a06ae1228982925d0b, None, Kind::Unseen), // RaycastReceiver
    (0xc49b4cc203aa6414fae5c798d1d0e7d6, Some(-768656878), Kind::Unseen), // PhysicsRaycaster
    (0x56666c5a40171f54783dd416a44f42bf, Some(-1690312454), Kind::Unseen), // Physics2DRaycaster
    (0x76c392e42b5098c458856cdf6ecaaaa1, Some(-619905303), Kind::Unseen), // EventSystem
    (0xd0b148fe25e99eb48b9724523833bab1, Some(-1862395651), Kind::Unseen), // EventTrigger
    (0x4f231c4fb786f3946a6b90b886c48677, Some(1077351063), Kind::Unseen), // StandaloneInputModule
    (0x2d49b7c1bcd2e07499844da127be038d, Some(1997211142), Kind::Unseen), // TouchInputModule
    (0x01614664b831546d2ae94a42149d80ac, None, Kind::Unseen), // InputSystemUIInputModule
];

/// The fields that a subclass inherits. The first row that a script has in full counts.
const FIELDS: &[(&[&str], Kind)] = &[
    (&["m_Color", "m_Sprite", "m_FillCenter"], Kind::Image),
    (&["m_Color", "m_Texture", "m_UVRect"], Kind::RawImage),
    (&["m_Color", "m_FontData"], Kind::Text),
    (&["m_text", "m_fontAsset", "_SortingOrder"], Kind::TextMeshPro),
    (&["m_text", "m_fontAsset", "m_fontColor"], Kind::TextMeshProUi),
    (&["m_Color", "m_Material", "m_RaycastTarget"], Kind::OtherGraphic),
    (&["m_EffectColor", "m_EffectDistance"], Kind::Outline),
    (&["m_ShowMaskGraphic"], Kind::Mask),
    (&["m_Padding", "m_Softness"], Kind::RectMask),
    (&["m_UiScaleMode", "m_ReferenceResolution"], Kind::Scaler),
    (&["m_ChildAlignment", "m_CellSize"], Kind::GridGroup),
    (&["m_IgnoreLayout", "m_PreferredWidth"], Kind::LayoutElement),
    (&["m_HorizontalFit", "m_VerticalFit"], Kind::SizeFitter),
    (&["m_AspectMode", "m_AspectRatio"], Kind::AspectFitter),
    (&["m_TargetGraphic", "m_IsOn"], Kind::Toggle),
    (&["m_TargetGraphic", "m_FillRect"], Kind::Slider),
    (&["m_TargetGraphic", "m_HandleRect", "m_Size"], Kind::Scrollbar),
    (&["m_TargetGraphic", "m_Transition"], Kind::Selectable),
    (&["m_Content", "m_Viewport", "m_MovementType"], Kind::ScrollRect),
];

impl Kind {
    pub fn of(component: &UnityObject) -> Option<(Self, Lineage)> {
        let own = match component.class {
            Class::Canvas => Self::Canvas,
            Class::CanvasGroup => Self::CanvasGroup,
            Class::CanvasRenderer => Self::Unseen,
            Class::MonoBehaviour => return Self::of_script(component),
            _ => return None,
        };
        Some((own, Lineage::Own))
    }

    fn of_script(component: &UnityObject) -> Option<(Self, Lineage)> {
        let script = component.script()?;
        let is_it = |(guid, id, _): &&(u128, Option<i64>, Self)| {
            script.guid.is_some_and(|it| it.0 == *guid) || *id == Some(script.id.0)
        };
        let has = |field: &&str| !component[field].is_absent();
        let derived = || FIELDS.iter().find(|(fields, _)| fields.iter().all(has));
        let own = SCRIPTS.iter().find(is_it).map(|(.., kind)| (*kind, Lineage::Own));
        own.or_else(|| derived().map(|(_, kind)| (*kind, Lineage::Derived)))
    }

    pub fn draws_with_mesh_renderer(self) -> bool {
        matches!(self, Self::TextMeshPro | Self::SubMesh)
    }

    pub fn is_text_mesh_pro(self) -> bool {
        matches!(self, Self::TextMeshPro | Self::TextMeshProUi)
    }

    pub fn is_selectable(self) -> bool {
        matches!(self, Self::Toggle | Self::Slider | Self::Scrollbar | Self::Selectable)
    }

    /// What Unity's inspector calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::CanvasGroup => "Canvas Group",
            Self::Scaler => "Canvas Scaler",
            Self::Image => "Image",
            Self::RawImage => "Raw Image",
            Self::Text => "Text",
            Self::TextMeshProUi | Self::TextMeshPro | Self::SubMesh => "TextMeshPro",
            Self::OtherGraphic => "Graphic",
            Self::Shadow => "Shadow",
            Self::Outline => "Outline",
            Self::PositionAsUv => "Position As UV1",
            Self::Mask => "Mask",
            Self::RectMask => "Rect Mask 2D",
            Self::HorizontalGroup => "Horizontal Layout Group",
            Self::VerticalGroup => "Vertical Layout Group",
            Self::GridGroup => "Grid Layout Group",
            Self::LayoutElement => "Layout Element",
            Self::SizeFitter => "Content Size Fitter",
            Self::AspectFitter => "Aspect Ratio Fitter",
            Self::Toggle => "Toggle",
            Self::Slider => "Slider",
            Self::Scrollbar => "Scrollbar",
            Self::ScrollRect => "Scroll Rect",
            Self::Selectable => "Selectable",
            Self::Unseen => "Canvas Renderer",
        }
    }
}
