package live

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"support-assistant/internal/model"
)

// minSecret is the length below which a key is taken for a placeholder, such as
// "none". Hiding those in a model's answer would garble ordinary words.
const minSecret = 8

// credentials holds a server's secrets inside functions, where no fmt verb can print them.
type credentials struct {
	sign         func(*http.Request)
	hideInError  func(string) string
	hideInAnswer func(string) string
}

func newCredentials(s server) credentials {
	secrets := []string{s.key, s.url.RawQuery}
	for name, values := range s.url.Query() {
		if name != "api-version" { // Azure's is a date, which an answer may hold by chance
			for _, v := range values {
				secrets = append(secrets, v, url.QueryEscape(v))
			}
		}
	}
	authorization := ""
	if user := s.url.User; user != nil {
		password, _ := user.Password()
		basic := base64.StdEncoding.EncodeToString([]byte(user.Username() + ":" + password))
		authorization = "Basic " + basic
		secrets = append(secrets, basic, user.String(), cmp.Or(password, user.Username()))
	}
	if s.key != "" {
		authorization = "Bearer " + s.key
	}
	return credentials{
		sign: func(r *http.Request) {
			r.URL.RawQuery = s.url.RawQuery
			if authorization != "" {
				r.Header.Set("Authorization", authorization)
			}
			if s.wantsAPIKeyHeader() {
				r.Header.Set("Api-Key", s.key)
			}
		},
		hideInError:  hider(secrets, 1),
		hideInAnswer: hider(secrets, minSecret),
	}
}

func hider(secrets []string, minLength int) func(string) string {
	// The longest goes first, as one secret may be part of another.
	longestFirst := func(a, b string) int { return len(b) - len(a) }
	var pairs []string
	for _, secret := range slices.SortedFunc(slices.Values(secrets), longestFirst) {
		if len(secret) >= minLength {
			pairs = append(pairs, secret, "[hidden]")
		}
	}
	return strings.NewReplacer(pairs...).Replace
}

// hideIn removes the secrets from a message, in case the server repeated them.
func (c credentials) hideIn(m *model.Message) {
	m.Content = c.hideInAnswer(m.Content)
	m.Echo = c.echoWithoutSecrets(m.Echo)
	for i := range m.ToolCalls {
		call := &m.ToolCalls[i]
		call.ID = c.hideInAnswer(call.ID)
		call.Name = c.hideInAnswer(call.Name)
		call.Arguments = c.hideInAnswer(call.Arguments)
		call.Echo = c.echoWithoutSecrets(call.Echo)
	}
}

// echoWithoutSecrets drops an echo that holds a secret: an edited one is of no use to the server.
func (c credentials) echoWithoutSecrets(echo jsontext.Value) jsontext.Value {
	if c.hideInAnswer(string(echo)) != string(echo) {
		return nil
	}
	return echo
}
