
// Entry points for frames with MSAA. Their answers leave the GPU through a resolve of half floats,
// which keeps whole numbers exact only while they are small.

// 0 and 1 ask for the low and high parts of 1 + the triangle's number; 2 asks for 1.
@fragment
fn wp_sampled_number(numbered: wp_Numbered) -> @location(0) vec4f {
    let number = numbered.triangle + 1u;
    return vec4f(f32(vec3u(number % 1024u, number / 1024u, 1u)[wp_question.x]));
}

fn wp_bytes(depth: f32) -> vec4f {
    return vec4f((vec4u(bitcast<u32>(saturate(depth))) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u));
}

// The questions are those of `Value`, in order.
@fragment
fn wp_sampled_value(varyings: wp_Varyings, @builtin(front_facing) front_facing: bool) -> @location(0) vec4f {
    let shaded = wp_shade(varyings, front_facing);
    let site = shaded.discarded_at;
    var answers = array(
        shaded.color[0],
        vec4f(vec4u(u32(front_facing), u32(shaded.loop_cut_short), site % 256u, site / 256u)),
        wp_bytes(wp_depth(varyings, shaded)),
        wp_bytes(wp_exact_depth(varyings, shaded)),
    );
    return answers[wp_question.x];
}
