// Full-screen helpers: they read single texels, and turn buffers into pictures.

struct Settings {
    // The texel that the `gather` tools read.
    texel: vec2u,
    // The size of the picture being made.
    size: vec2u,
    // Samples along each side of one of its pixels.
    samples: u32,
    // 1 if colours are linear, and need encoding for the screen.
    linear: u32,
    // The depth of the far plane.
    far: f32,
    unused: u32,
    // What only one tool needs. That tool says what it holds.
    extra: vec4u,
}

@group(0) @binding(0) var<uniform> settings: Settings;
// Depth textures are bound here too. WebGL2 reads them only through a sampler.
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;
@group(0) @binding(3) var bits: texture_2d<u32>;

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn source_at(place: vec2f) -> vec4f {
    return textureSampleLevel(source, nearest, place / vec2f(textureDimensions(source)), 0.0);
}

@fragment
fn zero() -> @location(0) vec4f {
    return vec4f(0.0);
}

@fragment
fn one() -> @location(0) vec4f {
    return vec4f(1.0);
}

@fragment
fn no_answer() -> @location(0) vec4u {
    return vec4u(0xffffffffu);
}

@fragment
fn copy_depth(@builtin(position) place: vec4f) -> @builtin(frag_depth) f32 {
    return source_at(place.xy).r;
}

@fragment
fn tiny_depth() -> @builtin(frag_depth) f32 {
    return 1e-9;
}

@fragment
fn gather_bits() -> @location(0) vec4u {
    return textureLoad(bits, settings.texel, 0);
}

@fragment
fn gather_source() -> @location(0) vec4u {
    return bitcast<vec4u>(source_at(vec2f(settings.texel) + 0.5));
}

const SIDE = 5u;

// The texels around a pixel, top row first. Here `texel` counts from the top left.
@fragment
fn gather_around(@builtin(position) place: vec4f) -> @location(0) vec4u {
    let pixel = vec2f(settings.texel) + place.xy - f32(SIDE / 2u);
    return bitcast<vec4u>(source_at(vec2f(pixel.x, f32(textureDimensions(source).y) - pixel.y)));
}

@fragment
fn copy_source(@builtin(position) place: vec4f) -> @location(0) vec4u {
    return bitcast<vec4u>(source_at(place.xy));
}

// ---- Telling samples apart. Each of the four lies in its own quarter of the pixel's width. ----

struct Strip {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) number: u32,
}

@vertex
fn strips(@builtin(vertex_index) index: u32) -> Strip {
    let number = index / 6u;
    let corner = index % 3u + index % 6u / 3u;
    return Strip(vec4f(f32(number + (corner & 1u)) / 2.0 - 1.0, f32(corner >> 1u) * 2.0 - 1.0, 0.0, 1.0), number);
}

@fragment
fn sift(strip: Strip) -> @location(0) vec4f {
    return select(vec4f(0.0), vec4f(1.0), vec4u(0u, 1u, 2u, 3u) == vec4u(strip.number));
}

@fragment
fn weigh(strip: Strip) -> @location(0) vec4f {
    return vec4f(f32(16u << strip.number) / 255.0);
}

// ---- The range of a depth buffer, leaving out what is still clear. ----

const BLOCKS = 32u;

@fragment
fn range_of_block(@builtin(position) place: vec4f) -> @location(0) vec4u {
    let block = vec2f(textureDimensions(source)) / f32(BLOCKS);
    var range = vec2f(1.0, 0.0);
    for (var i = 0u; i < 144u; i++) {
        let depth = source_at((floor(place.xy) + (vec2f(f32(i % 12u), f32(i / 12u)) + 0.5) / 12.0) * block).r;
        if depth != settings.far {
            range = vec2f(min(range.x, depth), max(range.y, depth));
        }
    }
    return bitcast<vec4u>(range.xyxy);
}

@fragment
fn range_of_all() -> @location(0) vec4u {
    var range = vec2f(1.0, 0.0);
    for (var i = 0u; i < BLOCKS * BLOCKS; i++) {
        let block = bitcast<vec4f>(textureLoad(bits, vec2u(i % BLOCKS, i / BLOCKS), 0));
        range = vec2f(min(range.x, block.x), max(range.y, block.y));
    }
    return bitcast<vec4u>(range.xyxy);
}

// ---- The depth ranges that spare a shadow filter its samples. See `depth_ranges.rs`. ----

// The 3×3 texels from `first` on. They are written out, since a loop costs more than a sample.
fn nine_from(first: vec2f) -> array<vec4f, 9> {
    let texel = 1.0 / vec2f(textureDimensions(source));
    let u = (first.x + vec3f(0.5, 1.5, 2.5)) * texel.x;
    let v = (first.y + vec3f(0.5, 1.5, 2.5)) * texel.y;
    return array(
        at_uv(u.x, v.x), at_uv(u.y, v.x), at_uv(u.z, v.x),
        at_uv(u.x, v.y), at_uv(u.y, v.y), at_uv(u.z, v.y),
        at_uv(u.x, v.z), at_uv(u.y, v.z), at_uv(u.z, v.z),
    );
}

fn at_uv(u: f32, v: f32) -> vec4f {
    return textureSampleLevel(source, nearest, vec2f(u, v), 0.0);
}

// Margins are how far the least depth is above 0 and the greatest below 1, in 65,535ths.
fn as_bytes(margins: vec2f) -> vec4f {
    let high = floor(margins / 256.0);
    return vec4f(high, margins - 256.0 * high).xzyw / 255.0;
}

fn least_of_three(a: vec4f, b: vec4f, c: vec4f) -> vec4f {
    return min(min(a, b), c);
}

@fragment
fn margins_of_cell(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let t = nine_from(3.0 * floor(place.xy));
    let least = least_of_three(least_of_three(t[0], t[1], t[2]), least_of_three(t[3], t[4], t[5]), least_of_three(t[6], t[7], t[8])).r;
    let most = max(max(max(max(t[0], t[1]), max(t[2], t[3])), max(max(t[4], t[5]), max(t[6], t[7]))), t[8]).r;
    // One step less covers the rounding here and where the margins are read.
    return as_bytes(max(floor(vec2f(least, 1.0 - most) * 65535.0) - 1.0, vec2f(0.0)));
}

// The high bytes count 256 times. Only the halves x and z are of use.
fn joined(bytes: vec4f) -> vec4f {
    return bytes * 256.0 + bytes.yxwz;
}

@fragment
fn margins_of_nine(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let t = nine_from(floor(place.xy));
    let least = least_of_three(
        least_of_three(joined(t[0]), joined(t[1]), joined(t[2])),
        least_of_three(joined(t[3]), joined(t[4]), joined(t[5])),
        least_of_three(joined(t[6]), joined(t[7]), joined(t[8])),
    );
    return as_bytes(round(least.xz * 255.0));
}

// ---- Pictures. They are opaque, and their top row comes first. ----

fn sample_number(place: vec2f, number: u32) -> vec4f {
    let within = (vec2f(f32(number % settings.samples), f32(number / settings.samples)) + 0.5) / f32(settings.samples);
    let uv = (floor(place) + within) / vec2f(settings.size);
    return textureSampleLevel(source, nearest, vec2f(uv.x, 1.0 - uv.y), 0.0);
}

fn mean(place: vec2f) -> vec4f {
    let count = settings.samples * settings.samples;
    var sum = vec4f(0.0);
    for (var i = 0u; i < count; i++) {
        sum += saturate(sample_number(place, i));
    }
    return sum / f32(count);
}

fn for_screen(color: vec3f) -> vec4f {
    let encoded = select(1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055, color * 12.92, color <= vec3f(0.0031308));
    return vec4f(select(color, encoded, settings.linear != 0u), 1.0);
}

@fragment
fn show_color(@builtin(position) place: vec4f) -> @location(0) vec4f {
    return for_screen(mean(place.xy).rgb);
}

// Every frame of the viewport ends with this, so it is spared the loop.
@fragment
fn show_color_once(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let uv = place.xy / vec2f(settings.size);
    return for_screen(saturate(at_uv(uv.x, 1.0 - uv.y).rgb));
}

@fragment
fn show_alpha(@builtin(position) place: vec4f) -> @location(0) vec4f {
    return vec4f(mean(place.xy).aaa, 1.0);
}

// Darker is a smaller stored value. Surfaces keep clear of the shade that the far plane has.
@fragment
fn show_depth(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let range = bitcast<vec4f>(textureLoad(bits, vec2u(0u), 0)).xy;
    let count = settings.samples * settings.samples;
    var sum = 0.0;
    for (var i = 0u; i < count; i++) {
        let depth = sample_number(place.xy, i).r;
        let part = select(0.5, saturate((depth - range.x) / (range.y - range.x)), range.y > range.x);
        sum += select(0.15 - 0.1 * settings.far + 0.8 * part, settings.far, depth == settings.far);
    }
    return vec4f(vec3f(sum / f32(count)), 1.0);
}

// `extra` holds the near plane, the far plane, and whether the view is orthographic.
fn eye_depth(stored: f32) -> f32 {
    let planes = bitcast<vec2f>(settings.extra.xy);
    let to_go = abs(settings.far - stored) * (planes.y - planes.x);
    return select(planes.x * planes.y / (planes.x + to_go), planes.y - to_go, settings.extra.z != 0u);
}

// Darker is nearer, and the far plane is white, with or without reversed Z.
@fragment
fn show_linear_depth(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let range = bitcast<vec4f>(textureLoad(bits, vec2u(0u), 0)).xy;
    let least = min(eye_depth(range.x), eye_depth(range.y));
    let most = max(eye_depth(range.x), eye_depth(range.y));
    let count = settings.samples * settings.samples;
    var sum = 0.0;
    for (var i = 0u; i < count; i++) {
        let depth = sample_number(place.xy, i).r;
        let part = select(0.5, saturate((eye_depth(depth) - least) / (most - least)), most > least);
        sum += select(0.05 + 0.8 * part, 1.0, depth == settings.far);
    }
    return vec4f(vec3f(sum / f32(count)), 1.0);
}

fn whole_number(place: vec2f) -> u32 {
    return u32(round(sample_number(place, 0u).r * 255.0));
}

// 0 is nearly black. The rest go round Okabe and Ito's colour-blind-safe set, dimming as they rise.
@fragment
fn show_stencil(@builtin(position) place: vec4f) -> @location(0) vec4f {
    var palette = array(
        vec3f(0.90, 0.62, 0.00), vec3f(0.34, 0.71, 0.91), vec3f(0.00, 0.62, 0.45), vec3f(0.94, 0.89, 0.26),
        vec3f(0.00, 0.45, 0.70), vec3f(0.84, 0.37, 0.00), vec3f(0.80, 0.47, 0.65),
    );
    let value = whole_number(place.xy);
    let color = palette[(value + 6u) % 7u] * (1.0 - f32(value / 8u) / 64.0);
    return vec4f(select(color, vec3f(0.09, 0.10, 0.13), value == 0u), 1.0);
}

// Brighter is more, up to 7.
@fragment
fn show_overdraw(@builtin(position) place: vec4f) -> @location(0) vec4f {
    var ramp = array(
        vec3f(0.03, 0.03, 0.06), vec3f(0.13, 0.15, 0.36), vec3f(0.47, 0.18, 0.55), vec3f(0.80, 0.25, 0.42),
        vec3f(0.96, 0.47, 0.24), vec3f(0.99, 0.71, 0.25), vec3f(0.99, 0.90, 0.50), vec3f(1.00, 1.00, 0.92),
    );
    return vec4f(ramp[min(whole_number(place.xy), 7u)], 1.0);
}

// The one picture with alpha: white just outside whatever was counted, to be tinted and laid over.
@fragment
fn show_outline(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let centre = vec2f(place.x, f32(settings.size.y) - place.y);
    let width = max(2.0, f32(settings.size.y) / 200.0);
    var near = 0.0;
    for (var i = 0; i < 8; i++) {
        let angle = f32(i) * 0.7853982;
        near += sign(source_at(centre + width * vec2f(cos(angle), sin(angle))).r);
    }
    return vec4f(select(saturate(near / 1.5), 0.0, source_at(centre).r > 0.0));
}

// ---- Pictures of one draw, laid over the dimmed frame. ----

// The source is a picture already. The tint keeps it apart from any grey value laid over it.
@fragment
fn dim(@builtin(position) place: vec4f) -> @location(0) vec4f {
    return vec4f(0.25 * source_at(place.xy).rgb + vec3f(0.05, 0.07, 0.12), 1.0);
}

@fragment
fn show_value(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let noted = textureLoad(bits, vec2u(u32(place.x), textureDimensions(bits).y - 1u - u32(place.y)), 0);
    if noted.x == 0xffffffffu {
        discard;
    }
    return vec4f(saturate(bitcast<vec4f>(noted).rgb), 1.0);
}

// Paints a pattern wherever the source has counted something. `extra` is an 8×8 tile of bits, then
// the colours of its ones and of its zeros.
@fragment
fn show_fate(@builtin(position) place: vec4f) -> @location(0) vec4f {
    if source_at(vec2f(place.x, f32(textureDimensions(source).y) - place.y)).r == 0.0 {
        discard;
    }
    let bit = u32(place.x) % 8u + u32(place.y) % 8u * 8u;
    let is_ink = ((select(settings.extra.x, settings.extra.y, bit >= 32u) >> (bit % 32u)) & 1u) == 1u;
    let color = vec3u(select(settings.extra.w, settings.extra.z, is_ink));
    return vec4f(vec3f((color >> vec3u(0u, 8u, 16u)) & vec3u(255u)) / 255.0, 1.0);
}

// Between two pictures, magnified so that a change of a few steps shows. `bits` holds the second.
@fragment
fn show_difference(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let there = place.xy / vec2f(textureDimensions(source)) * vec2f(textureDimensions(bits));
    let other = bitcast<vec4f>(textureLoad(bits, vec2u(there), 0));
    return vec4f(4.0 * abs(source_at(place.xy).rgb - other.rgb), 1.0);
}
