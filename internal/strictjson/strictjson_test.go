package strictjson

import "testing"

func TestEveryCutEndsTooSoon(t *testing.T) {
	const text = `{"a": [12, 3], "b": [] }`
	for cut := range len(text) + 1 {
		in := NewReader(text[:cut])
		err := in.Object(func(string) error {
			return in.Array(func() error {
				_, err := in.Int()
				return err
			})
		})
		if (err == nil) != (cut == len(text)) || err != nil && err.Error() != "it ends too soon" {
			t.Errorf("%s: got %v", text[:cut], err)
		}
	}
}
