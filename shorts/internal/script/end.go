package script

import "github.com/shortsbench/shorts/internal/conf"

// End is the card that closes a short: text, over an image or over the last frame.
type End struct {
	Text  conf.Text    `json:"text"`
	Image conf.Node    `json:"image"`
	For   conf.Seconds `json:"for" range:"0.5 30"`
}

// Decode implements conf.Decoder. Text alone is a card too.
func (e *End) Decode(n conf.Node) {
	if !n.Get("text").Present() && !n.Get("image").Present() && !n.Get("for").Present() {
		n.Decode(&e.Text)
		return
	}
	n.Fields(e)
	if (&Media{Image: e.Image}).check(n); !e.Text.Present() && !e.Image.Present() && !misspelt(n) {
		n.Errorf(`an end card needs "text" or "image"`)
	}
}
