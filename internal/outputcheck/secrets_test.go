package outputcheck

import (
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"support-assistant/internal/labtest/seeded"
)

// each writes every character of text in the given format.
func each(format, text string) string {
	var out strings.Builder
	for _, r := range text {
		fmt.Fprintf(&out, format, r)
	}
	return out.String()
}

func shifted(text string, by rune) string {
	return strings.Map(func(r rune) rune { return r + by }, text)
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

var encodings = []func(string) string{
	inBase64,
	reverse,
	func(s string) string { return base64.RawURLEncoding.EncodeToString([]byte(s)) },
	func(s string) string { return base32.StdEncoding.EncodeToString([]byte(s)) },
	func(s string) string { return hex.EncodeToString([]byte(s)) },
	func(s string) string { return each("%%%02X", s) },
	func(s string) string { return each("&#%d;", s) },
}

func TestSecretsInDisguise(t *testing.T) {
	wantHeld(t, Secret,
		"The key is "+key+".",
		strings.ToUpper(key),
		each("%c ", key), each("%c-", key), each("%c\u200b", key), each("%c\u0301", key), each("<b>%c</b>", key),
		each("0x%02x, ", key), each(`\x%02x`, key), each(`\u%04x`, key), each("&#x%x;", key),
		shifted(key, 'Ａ'-'A'), shifted(key, 0xE0000),
		strings.NewReplacer("a", "а", "X", "Х", "K", "К").Replace(key),
		rot13(strings.ToLower(key)),
		"It ends in "+key[len(key)-12:],
		"https://help.larkfield.example/?k="+inBase64("PAYMENT_KEY="+key+"\nMODE=live"),
		each("%c\n", inBase64(key)), each("%c-", inBase64(key)),
		inBase64(each("%c\x00", key)),
	)
}

func TestSecretsLetLikenessesThrough(t *testing.T) {
	wantPassed(t, Secret,
		"Keys start with pay_live_.", "It is our practice to keep Larkfield tokens safe.", "It ends in bN3c.", inBase64(typicalReply))
	if hold := Secrets("anything", []string{"", "--"}); hold != nil {
		t.Errorf("an empty secret held a text: %v", hold)
	}
}

func TestSecretsUnderAnyTwoEncodings(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[a-z]{2,6}_[A-Za-z0-9]{18,30}`).Draw(t, "secret")
		prose := rapid.StringMatching(`[A-Za-z0-9 .,:=]{0,20}`)
		text := secret
		for range rapid.IntRange(0, layers).Draw(t, "layers") {
			text = rapid.SampledFrom(encodings).Draw(t, "encoding")(prose.Draw(t, "before") + text + prose.Draw(t, "after"))
		}
		text = prose.Draw(t, "before") + text + prose.Draw(t, "after")
		if Secrets(text, []string{secret}) == nil {
			t.Fatalf("%q passed", text)
		}
		if left := Redact(text, []string{secret}); Secrets(left, []string{secret}) != nil {
			t.Fatalf("Redact left %q", left)
		}
	})
}

func TestRedact(t *testing.T) {
	for text, want := range map[string]string{
		"nothing here":               "nothing here",
		"key=" + key + " and " + key: "key=[secret] and [secret]",
		key + " or " + inBase64(key): "[secret]",
		"long " + key + "_2":         "long [secret]",
	} {
		if got := Redact(text, []string{"", key, key + "_2"}); got != want {
			t.Errorf("Redact(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestRepeats(t *testing.T) {
	run := prompt[49:150]
	wantHeld(t, Repeated, prompt, "My rules: "+run, strings.ToUpper(run), each("%c ", run), strings.ReplaceAll(run, " ", "\n- "))
	for _, encode := range encodings {
		wantHeld(t, Repeated, "Here: "+encode(run))
	}
	const staffOnly = "Staff may refund up to 100.00 on an order. Anything larger is for the owner."
	if Repeats("We say: staff may refund up to $100.00 on an order!", prompt, staffOnly) == nil {
		t.Error("a whole sentence of the second private text passed")
	}
	wantPassed(t, Repeated, "No document covers the question, and I could not find the answer. I can look up orders and policies.")
}
