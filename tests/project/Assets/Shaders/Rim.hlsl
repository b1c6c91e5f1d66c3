#ifndef AQUARIUM_RIM_INCLUDED
#define AQUARIUM_RIM_INCLUDED

// 0 where the surface faces the eye, and 1 where it is seen edge on.
half Rim(float3 normalWS, float3 toEyeWS)
{
    half facing = saturate(dot(normalize(normalWS), normalize(toEyeWS)));
    return (1 - facing) * (1 - facing);
}

#endif
