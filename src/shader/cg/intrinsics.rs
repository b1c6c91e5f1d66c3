//! The functions built into the language: what each takes, and how WGSL says it.
//!
//! `mul` and `clip` follow no pattern, and are handled where calls are checked.

mod sampling;

pub use sampling::Sampling;

use super::program::TextureShape::{self, Array, Cube, Flat, Volume};
use super::types::{Numeric, Scalar};

pub struct Intrinsic {
    /// A method's name starts with a dot, and its object is the first argument.
    pub name: &'static str,
    pub takes: &'static [Slot],
    pub gives: Slot,
    pub domain: Domain,
    pub shapes: Shapes,
    pub wgsl: Wgsl,
    /// The function compares neighbouring pixels, so only the fragment stage may call it.
    pub derivative: bool,
}

/// A parameter or result. Most are of one generic type, which the arguments decide.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Generic,
    OutGeneric,
    /// The generic type's shape, with another scalar.
    GenericOf(Scalar),
    /// One component of the generic type.
    Component,
    Transposed,
    Fixed(Numeric),
    OutFloat,
    Sampler(TextureShape),
    Texture(TextureShape),
    SamplerState,
    Void,
}

/// The scalar of the generic type.
#[derive(Clone, Copy, PartialEq)]
pub enum Domain {
    /// Every argument is converted to this.
    Always(Scalar),
    /// Integers stay integers.
    Numbers,
    /// Only for arguments that are unsigned already.
    Unsigned,
    /// Only for arguments that are all integers.
    Integers,
}

/// The shapes that the generic type may have.
#[derive(Clone, Copy, PartialEq)]
pub enum Shapes {
    /// Any. A matrix is taken row by row.
    PerComponent,
    Scalar,
    Vector,
    Matrix,
    Square,
}

#[derive(Clone, Copy)]
pub enum Wgsl {
    /// A WGSL function that takes the same arguments.
    Same(&'static str),
    /// The body of a function of `a` to `e`. `$T` is the type of `a`, `$U` the unsigned
    /// one of its size, and `$R` the type of the result. It may also use the [`NAN_TESTS`].
    Helper(&'static str),
}

/// Our own, for the shadow filter. See `emit/depth_ranges.rs`.
pub const DEPTH_RANGE: &str = "whypixel_DepthRange";

/// A compiler may assume that `a == a`, so these look at the bits. Shifted past its sign, a NaN is
/// above infinity.
pub const NAN_TESTS: [(&str, &str); 4] = [
    ("$A_IS_NAN", "((bitcast<$U>(a) << $U(1)) > $U(0xff000000u))"),
    ("$B_IS_NAN", "((bitcast<$U>(b) << $U(1)) > $U(0xff000000u))"),
    ("$C_IS_NAN", "((bitcast<$U>(c) << $U(1)) > $U(0xff000000u))"),
    ("$EITHER_IS_NAN", "(max(bitcast<$U>(a) << $U(1), bitcast<$U>(b) << $U(1)) > $U(0xff000000u))"),
];

use Slot::*;
use Wgsl::{Helper, Same};

const ONE: &[Slot] = &[Generic];
const TWO: &[Slot] = &[Generic, Generic];
const THREE: &[Slot] = &[Generic, Generic, Generic];
const F1: Slot = Fixed(Numeric::vector(Scalar::Float, 1));
const F2: Slot = Fixed(Numeric::vector(Scalar::Float, 2));
const F3: Slot = Fixed(Numeric::vector(Scalar::Float, 3));
const F4: Slot = Fixed(Numeric::vector(Scalar::Float, 4));
const I2: Slot = Fixed(Numeric::vector(Scalar::Int, 2));
const I3: Slot = Fixed(Numeric::vector(Scalar::Int, 3));
const I4: Slot = Fixed(Numeric::vector(Scalar::Int, 4));
const BOOLS: Slot = GenericOf(Scalar::Bool);

const fn def(name: &'static str, takes: &'static [Slot], wgsl: Wgsl) -> Intrinsic {
    let domain = Domain::Always(Scalar::Float);
    let shapes = Shapes::PerComponent;
    Intrinsic { name, takes, gives: Generic, domain, shapes, wgsl, derivative: false }
}

const fn same(name: &'static str, takes: &'static [Slot]) -> Intrinsic {
    def(name, takes, Same(name))
}

const fn sample(name: &'static str, takes: &'static [Slot], wgsl: Wgsl) -> Intrinsic {
    def(name, takes, wgsl).giving(F4)
}

impl Intrinsic {
    const fn giving(self, gives: Slot) -> Self {
        Self { gives, ..self }
    }

    const fn over(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    const fn numbers(self) -> Self {
        self.over(Domain::Numbers)
    }

    const fn only(self, shapes: Shapes) -> Self {
        Self { shapes, ..self }
    }

    const fn derivative(self) -> Self {
        Self { derivative: true, ..self }
    }
}

const IDENTITY: Wgsl = Helper("return a;");
const BITCAST: Wgsl = Helper("return bitcast<$R>(a);");
const SAMPLE: Wgsl = Same("textureSample");
const LEVEL: Wgsl = Same("textureSampleLevel");
const BIAS: Wgsl = Same("textureSampleBias");
const GRAD: Wgsl = Same("textureSampleGrad");
const LEVEL_3: Wgsl = Helper("return textureSampleLevel(a, a_sampler, b.xyz, b.w);");
const BIAS_3: Wgsl = Helper("return textureSampleBias(a, a_sampler, b.xyz, b.w);");
const PROJ_3: Wgsl = Helper("return textureSample(a, a_sampler, b.xyz / b.w);");

/// Statements that leave in `count` how many of `bits` are set, by adding neighbouring fields.
macro_rules! count_bits {
    () => {
        "let twos = bits - ((bits >> $T(1)) & $T(0x55555555));\n\
         let fours = (twos & $T(0x33333333)) + ((twos >> $T(2)) & $T(0x33333333));\n\
         let bytes = (fours + (fours >> $T(4))) & $T(0x0f0f0f0f);\n\
         let count = (bytes * 0x01010101u) >> $T(24);\n"
    };
}

/// A logarithm with Direct3D's answers where WGSL has none: minus infinity for zero, and NaN below
/// it. Infinity and NaN give themselves, and a denormal counts as zero.
macro_rules! logarithm {
    ($ordinary:literal) => {
        Helper(concat!(
            "let bits = bitcast<$U>(a);\n\
             let is_zero = (bits << $U(1)) < $U(0x01000000);\n\
             let is_odd = bits >= $U(0x7f800000);\n\
             let infinity_or_nan = bitcast<$T>(min(bits, $U(0x7fc00000)));\n\
             let minus_infinity = bitcast<$T>($U(is_zero) * 0xff800000u);\n\
             return select(select(",
            $ordinary,
            ", infinity_or_nan, is_odd), minus_infinity, is_zero);"
        ))
    };
}

/// `pow` with a small whole number for its exponent. Microsoft's compiler multiplies that out, so
/// shaders rely on `pow(x, 2)` for an `x` below zero, where `pow` proper gives NaN.
pub static WHOLE_POWER: Intrinsic = def(
    "whole_power",
    &[Generic, F1],
    Helper(
        "let n = u32(b);\n\
         let square = a * a;\n\
         let fourth = square * square;\n\
         let low = select($T(1), a, (n & 1u) != 0u) * select($T(1), square, (n & 2u) != 0u);\n\
         return select(low * select($T(1), fourth, (n & 4u) != 0u), fourth * fourth, n == 8u);",
    ),
);

/// Where several have one name, the first that fits is taken.
#[rustfmt::skip]
pub static INTRINSICS: &[Intrinsic] = &[
    same("sin", ONE), same("cos", ONE), same("tan", ONE),
    same("asin", ONE), same("acos", ONE), same("atan", ONE), same("atan2", TWO),
    same("sinh", ONE), same("cosh", ONE), same("tanh", ONE),
    same("degrees", ONE), same("radians", ONE),
    same("exp", ONE), same("exp2", ONE), same("sqrt", ONE),
    def("log", ONE, logarithm!("log(a)")),
    def("log2", ONE, logarithm!("log2(a)")),
    def("log10", ONE, logarithm!("log2(a) * 0.30103")),
    // Direct3D works out `exp2(b * log2(a))`, so a base below zero gives NaN.
    def("pow", TWO, Helper("\
        let is_nan = ((bitcast<$U>(a) >= $U(0x80800000u)) | $A_IS_NAN) & (b != $T());\n\
        return bitcast<$T>(bitcast<$U>(pow(a, b)) | ($U(is_nan) * 0x7fc00000u));")),
    same("floor", ONE), same("ceil", ONE), same("round", ONE), same("trunc", ONE),
    // In Direct3D, `min` and `max` pass over a NaN, and no order holds for one.
    same("min", TWO).over(Domain::Integers), same("max", TWO).over(Domain::Integers),
    def("min", TWO, Helper("return min(select(a, b, $A_IS_NAN), select(b, a, $B_IS_NAN));")),
    def("max", TWO, Helper("return max(select(a, b, $A_IS_NAN), select(b, a, $B_IS_NAN));")),
    def("saturate", ONE, Helper("return saturate(select(a, $T(), $A_IS_NAN));")),
    def("step", TWO, Helper("return select(step(a, b), $T(), $EITHER_IS_NAN);")),
    def("abs", ONE, IDENTITY).over(Domain::Unsigned),
    same("abs", ONE).numbers(),
    def("frac", ONE, Same("fract")),
    def("lerp", THREE, Same("mix")),
    def("rsqrt", ONE, Same("inverseSqrt")),
    def("rcp", ONE, Helper("return 1.0 / a;")),
    def("fmod", TWO, Helper("return a % b;")),
    def("ldexp", TWO, Helper("return a * exp2(b);")),
    def("mad", THREE, Helper("return a * b + c;")).numbers(),
    // WGSL's own `clamp` and `smoothstep` leave reversed bounds undefined, and HLSL's do not.
    def("clamp", THREE, Helper("return min(max(a, b), c);")).over(Domain::Integers),
    def("clamp", THREE, Helper("\
        let raised = max(select(a, b, $A_IS_NAN), select(b, a, $B_IS_NAN));\n\
        return select(min(raised, c), raised, $C_IS_NAN);")),
    def("smoothstep", THREE, Helper("\
        let ratio = (c - a) / (b - a);\n\
        let is_nan = (bitcast<$U>(ratio) << $U(1)) > $U(0xff000000u);\n\
        let t = saturate(select(ratio, $T(), is_nan));\n\
        return t * t * (3.0 - 2.0 * t);")),
    def("sign", ONE, Helper("return $R(a > $T()) - $R(a < $T());"))
        .over(Domain::Integers).giving(GenericOf(Scalar::Int)),
    def("sign", ONE, Helper("return ($R(a > $T()) - $R(a < $T())) * $R(!$A_IS_NAN);"))
        .giving(GenericOf(Scalar::Int)),
    def("sincos", &[Generic, OutGeneric, OutGeneric], Helper("*b = sin(a);\n*c = cos(a);"))
        .giving(Void),
    def("modf", &[Generic, OutGeneric], Helper("*b = trunc(a);\nreturn a - trunc(a);")),

    def("isnan", ONE, Helper("return $A_IS_NAN;")).giving(BOOLS),
    def("isinf", ONE, Helper("return (bitcast<$U>(a) & $U(0x7fffffff)) == $U(0x7f800000);"))
        .giving(BOOLS),
    def("isfinite", ONE, Helper("return (bitcast<$U>(a) & $U(0x7fffffff)) < $U(0x7f800000);"))
        .giving(BOOLS),
    def("asfloat", ONE, BITCAST).numbers().giving(GenericOf(Scalar::Float)),
    def("asint", ONE, BITCAST).numbers().giving(GenericOf(Scalar::Int)),
    def("asuint", ONE, BITCAST).numbers().giving(GenericOf(Scalar::Uint)),
    def("f16tof32", ONE, Helper("\
        let exponent = $R((a >> $T(10)) & $T(31));\n\
        let fraction = $R(a & $T(1023)) / 1024.0 + min(exponent, $R(1.0));\n\
        let negative = $R((a >> $T(15)) & $T(1));\n\
        return (1.0 - 2.0 * negative) * fraction * exp2(max(exponent, $R(1.0)) - 15.0);"))
        .over(Domain::Always(Scalar::Uint)).giving(GenericOf(Scalar::Float)),

    // GLSL ES 3.00 has none of these. They use no loop, since a driver may ration iterations.
    def("countbits", ONE, Helper(concat!("let bits = a;\n", count_bits!(), "return count;")))
        .over(Domain::Always(Scalar::Uint)),
    def("firstbitlow", ONE, Helper(concat!(
        "let bits = ~a & (a - $T(1));\n",
        count_bits!(),
        "return count - $T(a == $T()) * 33u;"))).over(Domain::Always(Scalar::Uint)),
    def("firstbithigh", ONE, Helper(concat!(
        "var bits = a | (a >> $T(1));\n\
        bits |= bits >> $T(2);\n\
        bits |= bits >> $T(4);\n\
        bits |= bits >> $T(8);\n\
        bits |= bits >> $T(16);\n",
        count_bits!(),
        "return count - $T(1);"))).over(Domain::Always(Scalar::Uint)),
    def("reversebits", ONE, Helper("\
        var bits = (a >> $T(16)) | (a << $T(16));\n\
        bits = ((bits >> $T(8)) & $T(0x00ff00ff)) | ((bits & $T(0x00ff00ff)) << $T(8));\n\
        bits = ((bits >> $T(4)) & $T(0x0f0f0f0f)) | ((bits & $T(0x0f0f0f0f)) << $T(4));\n\
        bits = ((bits >> $T(2)) & $T(0x33333333)) | ((bits & $T(0x33333333)) << $T(2));\n\
        return ((bits >> $T(1)) & $T(0x55555555)) | ((bits & $T(0x55555555)) << $T(1));"))
        .over(Domain::Always(Scalar::Uint)),

    def("any", ONE, IDENTITY).over(Domain::Always(Scalar::Bool)).only(Shapes::Scalar),
    def("all", ONE, IDENTITY).over(Domain::Always(Scalar::Bool)).only(Shapes::Scalar),
    same("any", ONE).over(Domain::Always(Scalar::Bool)).only(Shapes::Vector).giving(Component),
    same("all", ONE).over(Domain::Always(Scalar::Bool)).only(Shapes::Vector).giving(Component),

    same("dot", TWO).numbers().only(Shapes::Vector).giving(Component),
    same("length", ONE).only(Shapes::Vector).giving(Component),
    same("distance", TWO).only(Shapes::Vector).giving(Component),
    same("normalize", ONE).only(Shapes::Vector),
    same("reflect", TWO).only(Shapes::Vector),
    same("refract", &[Generic, Generic, F1]).only(Shapes::Vector),
    def("faceforward", THREE, Same("faceForward")).only(Shapes::Vector),
    same("cross", &[F3, F3]).giving(F3),
    def("dot", TWO, Helper("return a * b;")).numbers().only(Shapes::Scalar),
    def("length", ONE, Same("abs")).only(Shapes::Scalar),
    def("distance", TWO, Helper("return abs(a - b);")).only(Shapes::Scalar),
    def("normalize", ONE, Helper("return a / abs(a);")).only(Shapes::Scalar),
    def("reflect", TWO, Helper("return a - 2.0 * a * b * b;")).only(Shapes::Scalar),
    def("dst", &[F4, F4], Helper("return vec4f(1.0, a.y * b.y, a.z, b.w);")).giving(F4),
    def("lit", &[F1, F1, F1],
        Helper("return vec4f(1.0, max(a, 0.0), select(0.0, pow(b, c), min(a, b) > 0.0), 1.0);"))
        .giving(F4),
    same("transpose", ONE).only(Shapes::Matrix).giving(Transposed),
    same("determinant", ONE).only(Shapes::Square).giving(Component),

    def("ddx", ONE, Same("dpdx")).derivative(),
    def("ddy", ONE, Same("dpdy")).derivative(),
    def("ddx_coarse", ONE, Same("dpdxCoarse")).derivative(),
    def("ddy_coarse", ONE, Same("dpdyCoarse")).derivative(),
    def("ddx_fine", ONE, Same("dpdxFine")).derivative(),
    def("ddy_fine", ONE, Same("dpdyFine")).derivative(),
    same("fwidth", ONE).derivative(),

    // Unity has no 1D textures, so these read along the middle of a flat one.
    sample("tex1D", &[Sampler(Flat), F1],
        Helper("return textureSample(a, a_sampler, vec2f(b, 0.5));")).derivative(),
    sample("tex1Dlod", &[Sampler(Flat), F4],
        Helper("return textureSampleLevel(a, a_sampler, vec2f(b.x, 0.5), b.w);")),
    sample("texRECT", &[Sampler(Flat), F2], SAMPLE).derivative(),
    sample("tex2D", &[Sampler(Flat), F2], SAMPLE).derivative(),
    sample("tex2D", &[Sampler(Flat), F2, F2, F2], GRAD),
    sample("tex2Dgrad", &[Sampler(Flat), F2, F2, F2], GRAD),
    sample("tex2Dlod", &[Sampler(Flat), F4],
        Helper("return textureSampleLevel(a, a_sampler, b.xy, b.w);")),
    sample("tex2Dbias", &[Sampler(Flat), F4],
        Helper("return textureSampleBias(a, a_sampler, b.xy, b.w);")).derivative(),
    sample("tex2Dproj", &[Sampler(Flat), F4],
        Helper("return textureSample(a, a_sampler, b.xy / b.w);")).derivative(),
    sample("texCUBE", &[Sampler(Cube), F3], SAMPLE).derivative(),
    sample("texCUBE", &[Sampler(Cube), F3, F3, F3], GRAD),
    sample("texCUBEgrad", &[Sampler(Cube), F3, F3, F3], GRAD),
    sample("texCUBElod", &[Sampler(Cube), F4], LEVEL_3),
    sample("texCUBEbias", &[Sampler(Cube), F4], BIAS_3).derivative(),
    sample("texCUBEproj", &[Sampler(Cube), F4], PROJ_3).derivative(),
    sample("tex3D", &[Sampler(Volume), F3], SAMPLE).derivative(),
    sample("tex3D", &[Sampler(Volume), F3, F3, F3], GRAD),
    sample("tex3Dgrad", &[Sampler(Volume), F3, F3, F3], GRAD),
    sample("tex3Dlod", &[Sampler(Volume), F4], LEVEL_3),
    sample("tex3Dbias", &[Sampler(Volume), F4], BIAS_3).derivative(),
    sample("tex3Dproj", &[Sampler(Volume), F4], PROJ_3).derivative(),

    sample(".Sample", &[Texture(Flat), SamplerState, F2], SAMPLE).derivative(),
    sample(".Sample", &[Texture(Cube), SamplerState, F3], SAMPLE).derivative(),
    sample(".Sample", &[Texture(Volume), SamplerState, F3], SAMPLE).derivative(),
    sample(".SampleBias", &[Texture(Flat), SamplerState, F2, F1], BIAS).derivative(),
    sample(".SampleBias", &[Texture(Cube), SamplerState, F3, F1], BIAS).derivative(),
    sample(".SampleBias", &[Texture(Volume), SamplerState, F3, F1], BIAS).derivative(),
    sample(".SampleLevel", &[Texture(Flat), SamplerState, F2, F1], LEVEL),
    sample(".SampleLevel", &[Texture(Cube), SamplerState, F3, F1], LEVEL),
    sample(".SampleLevel", &[Texture(Volume), SamplerState, F3, F1], LEVEL),
    sample(".SampleGrad", &[Texture(Flat), SamplerState, F2, F2, F2], GRAD),
    sample(".SampleGrad", &[Texture(Cube), SamplerState, F3, F3, F3], GRAD),
    sample(".SampleGrad", &[Texture(Volume), SamplerState, F3, F3, F3], GRAD),
    sample(".Sample", &[Texture(Flat), SamplerState, F2, I2], Helper("\
        return textureSample(a, a_sampler, c + vec2f(d) / vec2f(textureDimensions(a)));"))
        .derivative(),
    // The third coordinate is rounded to a layer, and kept within those there are.
    sample(".Sample", &[Texture(Array), SamplerState, F3],
        Helper("return textureSample(a, a_sampler, c.xy, i32(round(max(c.z, 0.0))));"))
        .derivative(),
    sample(".SampleBias", &[Texture(Array), SamplerState, F3, F1],
        Helper("return textureSampleBias(a, a_sampler, c.xy, i32(round(max(c.z, 0.0))), d);"))
        .derivative(),
    sample(".SampleLevel", &[Texture(Array), SamplerState, F3, F1],
        Helper("return textureSampleLevel(a, a_sampler, c.xy, i32(round(max(c.z, 0.0))), d);")),
    sample(".SampleGrad", &[Texture(Array), SamplerState, F3, F2, F2],
        Helper("return textureSampleGrad(a, a_sampler, c.xy, i32(round(max(c.z, 0.0))), d, e);")),
    // WebGL2 reads a depth texture only through a sampler, so this samples the texel's centre.
    sample(".Load", &[Texture(Flat), I3], Helper("\
        let uv = (vec2f(b.xy) + 0.5) / vec2f(textureDimensions(a, b.z));\n\
        let texel = textureSampleLevel(a, a_sampler, uv, f32(b.z));\n\
        return select(vec4f(), texel, all(uv == saturate(uv)));")),
    sample(".Load", &[Texture(Volume), I4], Helper("\
        let uvw = (vec3f(b.xyz) + 0.5) / vec3f(textureDimensions(a));\n\
        return select(vec4f(), textureSampleLevel(a, a_sampler, uvw, 0.0), all(uvw == saturate(uvw)));")),
    // WebGL2 cannot gather, so this samples the centres of the four texels.
    sample(".Gather", &[Texture(Flat), SamplerState, F2], Helper("\
        let size = vec2f(textureDimensions(a));\n\
        let low = (floor(c * size - 0.5) + 0.5) / size;\n\
        let high = low + 1.0 / size;\n\
        return vec4f(\n    \
            textureSampleLevel(a, a_sampler, vec2f(low.x, high.y), 0.0).r,\n    \
            textureSampleLevel(a, a_sampler, high, 0.0).r,\n    \
            textureSampleLevel(a, a_sampler, vec2f(high.x, low.y), 0.0).r,\n    \
            textureSampleLevel(a, a_sampler, low, 0.0).r);")),
    def(".CalculateLevelOfDetailUnclamped", &[Texture(Flat), SamplerState, F2], Helper("\
        let texel = c * vec2f(textureDimensions(a));\n\
        return log2(max(length(dpdx(texel)), length(dpdy(texel))));")).giving(F1).derivative(),
    def(".GetDimensions", &[Texture(Flat), OutFloat, OutFloat],
        Helper("let size = vec2f(textureDimensions(a));\n*b = size.x;\n*c = size.y;"))
        .giving(Void),
    def(DEPTH_RANGE, &[Sampler(Flat), F2], Same(DEPTH_RANGE)).giving(F2),
];

/// Real intrinsics that WebGL2 has no counterpart of, or that no Unity property can feed.
#[rustfmt::skip]
pub const UNSUPPORTED: &[&str] = &[
    "tex1Dbias", "tex1Dgrad", "tex1Dproj", "f32tof16", "frexp", "fma", "noise", "D3DCOLORtoUBYTE4",
    "EvaluateAttributeAtCentroid", "EvaluateAttributeAtSample", "EvaluateAttributeSnapped",
    "GetRenderTargetSampleCount", "GetRenderTargetSamplePosition", "abort", "asdouble", "msad4",
    "CheckAccessFullyMapped", "InterlockedAdd", "InterlockedAnd", "InterlockedCompareExchange",
    "InterlockedCompareStore", "InterlockedExchange", "InterlockedMax", "InterlockedMin",
    "InterlockedOr", "InterlockedXor", "AllMemoryBarrier", "DeviceMemoryBarrier",
];
