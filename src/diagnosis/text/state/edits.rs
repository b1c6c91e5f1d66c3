//! The names of the edits that experiments make, and of what they are made to.

use crate::base::text::{Text, Wording};

messages! {
    pub enum Term {
        PassOf { pass: usize, object: Text } => "Pass {pass} of {object}", "{object} 的 Pass {pass}";
        ModeOf { mode: String, object: Text } => "{mode} pass of {object}", "{object} 的 {mode} Pass";
        Front => "front", "正面";
        Back => "back", "背面";
        Fog => "Fog", "雾效";
        ReversedZ => "Reversed Z", "反向 Z";
    }

    pub enum Label {
        On { object: Text, change: Text } => "{object}: {change}", "{object}：{change}";
        InCopy { label: Text } => "{label}, in a copy of the shader", "{label}（在着色器的副本中）";
        InSubShader { label: Text } => "{label} in the SubShader", "{label}（写在 SubShader 中）";
        QueueTag { name: String } => "Queue {name}", "Queue {name}";
        Queue { queue: i32 } => "Render Queue {queue}", "渲染队列 {queue}";
        QueueFromShader => "Render Queue From Shader", "渲染队列改为 From Shader";
        SortingOrder { order: i32 } => "Sorting order {order}", "排序顺序 {order}";
        DrawBefore { object: Text, other: Text } => "Draw {object} before {other}", "在 {other} 之前绘制 {object}";
        RemoveStencil => "Remove the Stencil block", "删除 Stencil 块";
        RemovePrePass => "Remove the depth-only pass", "删除只写深度的 Pass";
        SwapPasses { first: usize, second: usize } => "Swap passes {first} and {second}", "交换 Pass {first} 和 Pass {second}";
        ChooseAgain { setting: String } => "choose {setting} again", "重新选择 {setting}";
        NoAlphaOption => "Remove the alpha option", "删除 Alpha 选项";
        ClipHalf => "Clip where alpha is below 0.5", "用 clip 丢弃 Alpha 小于 0.5 的片元";
        AlphaOf { name: String, alpha: f32 } => "Alpha {alpha} in {name}", "{name} 的 Alpha 设为 {alpha}";
        Default { name: String } => "{name} back to its default", "{name} 恢复默认值";
        KeywordOn { name: String } => "Enable {name}", "启用 {name}";
        KeywordOff { name: String } => "Disable {name}", "禁用 {name}";
        OfTexture { name: String, change: Text } => "{change} for {name}", "{change}（{name}）";
        FarPlane { far: f32 } => "Far plane at {far}", "远裁剪平面设为 {far}";
        ColorSpace { name: &'static str } => "Color Space {name}", "颜色空间设为 {name}";
        Path { name: &'static str } => "Rendering Path {name}", "渲染路径设为 {name}";
        SwitchOn { name: Text } => "{name} on", "开启 {name}";
        SwitchOff { name: Text } => "{name} off", "关闭 {name}";
        Wrap { mode: &'static str } => "Wrap Mode {mode}", "贴图间拼接模式 {mode}";
        Filter { mode: &'static str } => "Filter Mode {mode}", "过滤模式 {mode}";
        DepthBits { bits: u32 } => "{bits} bits of depth", "{bits} 位深度";
        OnlyPass { pass: usize } => "Run only Pass {pass}", "只运行 Pass {pass}";
        FogToBlack => "Fog toward black", "雾效向黑色过渡";
        FogToWhite => "Fog toward white", "雾效向白色过渡";
        FullDepth => "Full depth precision", "使用完整的深度精度";
        Depth24 => "24-bit depth with stencil", "使用带模板的 24 位深度";
        ReversedFloat => "Reversed Z with float depth", "使用反向 Z 和浮点深度";
    }
}

impl Label {
    pub fn switch(name: impl Wording + 'static, on: bool) -> Self {
        let name = Text::new(name);
        if on { Self::SwitchOn { name } } else { Self::SwitchOff { name } }
    }
}
