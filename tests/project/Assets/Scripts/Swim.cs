using UnityEngine;

public class Swim : MonoBehaviour
{
    public float height = 0.1f;

    void Update()
    {
        transform.Translate(0, height * Mathf.Cos(Time.time) * Time.deltaTime, 0);
    }
}
