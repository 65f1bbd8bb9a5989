// Package strictjson walks JSON token by token. Unlike json.Unmarshal it refuses a repeated
// key, knows where it stopped, and quotes only the start of a long token in its errors.
package strictjson

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A Reader reads one value from a text.
type Reader struct{ decoder *json.Decoder }

// NewReader returns a Reader at the start of text.
func NewReader(text string) Reader {
	decoder := json.NewDecoder(io.MultiReader(strings.NewReader(text), end{}))
	decoder.UseNumber()
	return Reader{decoder}
}

// Offset returns the number of bytes read so far.
func (r Reader) Offset() int { return int(r.decoder.InputOffset()) }

// end stands in for io.EOF, which each version of package json words differently.
type end struct{}

func (end) Read([]byte) (int, error) { return 0, errors.New("it ends too soon") }

func unexpected(token json.Token, wanted string) error {
	if text, isString := token.(string); isString {
		return fmt.Errorf("unexpected string %.20q in place of %s", text, wanted)
	} else if token == nil {
		token = "null"
	}
	return fmt.Errorf("unexpected %.20s in place of %s", fmt.Sprint(token), wanted)
}

// Int reads a whole number.
func (r Reader) Int() (int, error) {
	token, err := r.decoder.Token()
	number, _ := token.(json.Number)
	if value, err := strconv.Atoi(string(number)); err == nil {
		return value, nil
	}
	return 0, cmp.Or(err, unexpected(token, "a whole number"))
}

// Skip reads any value.
func (r Reader) Skip() error { return r.decoder.Decode(new(json.RawMessage)) }

// Array calls element to read each element of an array. Null has none.
func (r Reader) Array(element func() error) error { return r.each('[', "a list", element) }

// Object calls field to read the value of each key of an object. Null has none.
// Keys that differ only in case are the same, as they are to json.Unmarshal.
func (r Reader) Object(field func(key string) error) error {
	seen := map[string]bool{}
	return r.each('{', "an object", func() error {
		token, err := r.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		folded := strings.ToLower(strings.ToUpper(key))
		if seen[folded] {
			return fmt.Errorf("the key %.20q is repeated", key)
		}
		seen[folded] = true
		return field(key)
	})
}

func (r Reader) each(opener json.Delim, name string, read func() error) error {
	token, err := r.decoder.Token()
	if err != nil || token == nil {
		return err
	}
	if token != opener {
		return unexpected(token, name)
	}
	for r.decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err = r.decoder.Token()
	return err
}
