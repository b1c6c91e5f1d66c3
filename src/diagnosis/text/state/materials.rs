//! Causes in a shader's passes and code, and in a material.

use crate::base::text::Text;

messages! {
    pub enum PassCause {
        SeesItself { object: Text, first: usize, second: usize, setting: String } =>
            "Pass {second} of {object} has `{setting}`, and comes after Pass {first} has written depth. So it also shows where {object} hides itself.",
            "{object} 的 Pass {second} 使用 `{setting}`，而且在 Pass {first} 写入深度之后才绘制，所以 {object} 挡住自己的地方也会显示它。";
        EveryPass { effect: Text, count: usize } =>
            "{effect} is given no pass number, so all {count} passes of its shader run, each over the one before.",
            "{effect} 没有指定 Pass 编号，所以着色器的 {count} 个 Pass 全都会运行，后一个盖住前一个。";
        OnePass { effect: Text, pass: usize, count: usize } =>
            "{effect} runs Pass {pass} of the {count} in its shader. They are counted from 0.",
            "{effect} 运行的是着色器 {count} 个 Pass 中的 Pass {pass}。编号从 0 开始。";
        DepthOnly { object: Text, setting: String } =>
            "The {object} has `{setting}`. That changes the depth that it leaves for shadows and for whatever reads depth.",
            "{object} 使用 `{setting}`，这改变了它留给阴影和其他读取深度者的内容。";
        PrePassHides { object: Text } =>
            "{object} first lays down its depth in a pass with no colour, so only its nearest layer is blended and the inner ones are hidden.",
            "{object} 先用一个不写颜色的 Pass 写入深度，所以只有最近的一层参与混合，里面的各层都被挡住了。";
        Layers { object: Text, count: usize } =>
            "{object} has {count} faces over this pixel. One pass takes them in the order of its triangles, and not from far to near.",
            "{object} 有 {count} 个面覆盖这个像素。单个 Pass 按三角形的顺序处理它们，而不是由远到近。";
        Order { first: Text, second: usize } =>
            "{first} is written before Pass {second}, and passes are drawn in the order in which they are written.",
            "{first} 写在 Pass {second} 之前，而 Pass 按书写顺序绘制。";
    }

    pub enum CodeCause {
        NoVariant { object: Text, name: String } =>
            "The material of {object} enables `{name}`, but no `#pragma` makes a variant for it, so the code under that keyword is never compiled.",
            "{object} 的材质启用了 `{name}`，但没有 `#pragma` 为它生成变体，所以这个关键字下的代码从未被编译。";
        NoFogVariant { object: Text } =>
            "The shader of {object} applies fog, but without `#pragma multi_compile_fog` it has no fog variants, so that code does nothing.",
            "{object} 的着色器应用了雾效，但没有 `#pragma multi_compile_fog` 就没有雾效变体，那段代码不起作用。";
        FogColor { object: Text } =>
            "{object} fades toward the fog's colour, and its blend mode then adds or multiplies that in, even where it should change nothing.",
            "{object} 向雾的颜色过渡，它的混合方式又把这个颜色加上或乘上去，连本该毫无影响的地方也不例外。";
    }

    pub enum ModeCause {
        Stale { object: Text, setting: String } =>
            "The material of {object} says {setting}, but the blend state and keywords that are saved in it are another mode's. Only the inspector sets those, so a script that changes the mode changes nothing.",
            "{object} 的材质写着 {setting}，但其中保存的混合状态和关键字属于另一种模式。只有 Inspector 会设置它们，所以用脚本修改模式不起作用。";
        Opaque { object: Text, setting: String } =>
            "{object} has `{setting}`, which draws it solid whatever its alpha.",
            "{object} 使用 `{setting}`，无论 Alpha 是多少，都画成不透明的。";
        Cutout { object: Text, setting: String } =>
            "{object} has `{setting}`, which draws each pixel solid or not at all, by comparing alpha with a cutoff.",
            "{object} 使用 `{setting}`，它把 Alpha 与阈值比较，每个像素要么完全画出，要么完全不画。";
        Blended { object: Text, setting: String } =>
            "{object} has `{setting}`, which blends it by its alpha and writes no depth.",
            "{object} 使用 `{setting}`，按 Alpha 混合，而且不写入深度。";
        Premultiplied { object: Text, setting: String } =>
            "{object} has `{setting}`, which blends as if its colour were multiplied by alpha. It writes no depth, and colour or highlights can stay where alpha is 0.",
            "{object} 使用 `{setting}`，混合时假定颜色已经乘过 Alpha。它不写入深度，而且在 Alpha 为 0 的地方仍可能留下颜色或高光。";
        Other { object: Text, setting: String } =>
            "{object} has `{setting}`, which brightens or darkens what is behind it, and does not cover that.",
            "{object} 使用 `{setting}`，只会让后面的颜色变亮或变暗，不会盖住它。";
        NoClip { object: Text, alpha: f32 } =>
            "{object} returns alpha {alpha} here, but neither blends nor calls `clip`, so the clear part of its texture is drawn solid.",
            "{object} 在这里返回的 Alpha 是 {alpha}，但它既不混合也不调用 `clip`，所以纹理的透明部分也被画成了不透明的。";
    }

    pub enum ValueCause {
        Value { object: Text, name: String, value: String } =>
            "`{name}` is {value} on the material of {object}, and its shader acts on that here.",
            "{object} 的材质上 `{name}` 是 {value}，着色器在这里受它影响。";
        Discarded { object: Text, name: String, value: String } =>
            "{object} discards this fragment, since `{name}` is {value} on its material.",
            "{object} 丢弃了这个片元，因为它的材质上 `{name}` 是 {value}。";
        NotDefault { object: Text, name: String, value: String } =>
            "The material of {object} sets `{name}` to {value}, in place of the shader's default.",
            "{object} 的材质把 `{name}` 设为 {value}，而不是着色器的默认值。";
        Alpha { object: Text, name: String, alpha: f32 } =>
            "The alpha of `{name}` is {alpha} on the material of {object}, and that decides how much of it is drawn.",
            "{object} 的材质上 `{name}` 的 Alpha 是 {alpha}，这决定了它能画出多少。";
        Misnamed { object: Text, name: String, meant: String } =>
            "The material of {object} sets `{name}`, which its shader does not have. There it is called `{meant}`.",
            "{object} 的材质设置了 `{name}`，但它的着色器没有这个属性，对应的属性叫 `{meant}`。";
        KeywordOn { object: Text, name: String } =>
            "The material of {object} has the keyword `{name}` enabled, so that variant of its shader runs.",
            "{object} 的材质启用了关键字 `{name}`，所以运行的是对应的着色器变体。";
        KeywordOff { object: Text, name: String } =>
            "The material of {object} does not enable the keyword `{name}`, so the shader's code for it is left out.",
            "{object} 的材质没有启用关键字 `{name}`，所以着色器中对应的代码没有运行。";
    }

    pub enum TextureCause {
        Wrap { object: Text, name: String, mode: &'static str } =>
            "The texture `{name}` of {object} has Wrap Mode {mode}, which decides what is read at and past its edge.",
            "{object} 的纹理 `{name}` 的贴图间拼接模式（Wrap Mode）是 {mode}，它决定在纹理边缘及以外读到什么。";
        Filter { object: Text, name: String, mode: &'static str } =>
            "The texture `{name}` of {object} has Filter Mode {mode}, which decides whether neighbouring texels and mipmaps are mixed in.",
            "{object} 的纹理 `{name}` 的过滤模式是 {mode}，它决定是否混入相邻的纹素和 mipmap。";
        Decoded { object: Text, name: String } =>
            "The texture `{name}` of {object} is marked sRGB, so a linear project darkens its values as it reads them. That is wrong for a texture of data.",
            "{object} 的纹理 `{name}` 标记为 sRGB，线性项目读取时会把数值变暗。存放数据的纹理不应该这样。";
        NotDecoded { object: Text, name: String } =>
            "The texture `{name}` of {object} is not marked sRGB, so a linear project takes its colours for linear ones, and they come out too pale.",
            "{object} 的纹理 `{name}` 没有标记为 sRGB，线性项目把它的颜色当作线性值，结果偏亮发白。";
    }
}
