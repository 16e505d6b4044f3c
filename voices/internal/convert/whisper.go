package convert

import (
	"errors"
	"math"
	"slices"
	"strings"
)

// whisperNames turns the published names of tensors into whisper.cpp's.
var whisperNames = strings.NewReplacer("model.", "", "layers.", "blocks.",
	"self_attn_layer_norm", "attn_ln", "encoder_attn_layer_norm", "cross_attn_ln", "final_layer_norm", "mlp_ln",
	"self_attn.", "attn.", "encoder_attn.", "cross_attn.", "q_proj", "query", "k_proj", "key", "v_proj", "value", "out_proj", "out",
	"fc1", "mlp.0", "fc2", "mlp.2", "encoder.layer_norm", "encoder.ln_post", "decoder.layer_norm", "decoder.ln",
	"embed_positions.weight", "positional_embedding", "embed_tokens", "token_embedding")

// Whisper converts the model in dir, with its config.json and vocab.json.
func Whisper(dir, to string) (err error) {
	var config map[string]any
	var vocabulary map[string]int
	if err := errors.Join(readJSON(dir, "config.json", &config), readJSON(dir, "vocab.json", &vocabulary)); err != nil {
		return err
	}
	if config["model_type"] != "whisper" {
		return errors.New("this is not a Whisper model")
	}
	w, err := openWeights(dir)
	if err != nil {
		return err
	}
	defer w.file.Close()
	out, err := create(to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.close()) }()

	number := func(key string) int32 {
		x, _ := config[key].(float64)
		return int32(x)
	}
	out.put(int32(0x67676d6c))
	for key := range strings.FieldsSeq(`vocab_size max_source_positions d_model encoder_attention_heads encoder_layers
		max_target_positions d_model decoder_attention_heads decoder_layers num_mel_bins`) {
		out.put(number(key))
	}
	out.put(int32(1), number("num_mel_bins"), int32(fftBins), melFilters(int(number("num_mel_bins"))), int32(len(vocabulary)))
	tokens := make([][]byte, len(vocabulary))
	for token, id := range vocabulary {
		if id < 0 || id >= len(tokens) {
			return errors.New("vocab.json has gaps")
		}
		tokens[id] = tokenBytes(token)
	}
	for _, token := range tokens {
		out.put(int32(len(token)), token)
	}

	for _, source := range slices.DeleteFunc(w.names(), func(name string) bool { return name == "proj_out.weight" }) {
		values, err := w.values(source)
		if err != nil {
			return err
		}
		name, shape := whisperNames.Replace(source), w.tensors[source].Shape
		var data any = values
		half := int32(0)
		if strings.Contains(name, "conv") && len(shape) == 1 {
			shape = []int{shape[0], 1}
		} else if len(shape) > 1 && !strings.Contains(name, "positional") {
			data, half = halves(values), 1
		}
		out.put(int32(len(shape)), int32(len(name)), half)
		for _, n := range slices.Backward(shape) {
			out.put(int32(n))
		}
		out.put([]byte(name), data)
	}
	return nil
}

// tokenBytes undoes the byte-level alphabet, in which unprintable bytes are numbered from U+0100.
func tokenBytes(token string) (out []byte) {
	var unprintable []byte
	for b := range 256 {
		if b <= ' ' || b >= 127 && b <= 160 || b == 173 {
			unprintable = append(unprintable, byte(b))
		}
	}
	for _, r := range token {
		if i := int(r) - 256; i >= 0 && i < len(unprintable) {
			r = rune(unprintable[i])
		}
		out = append(out, byte(r))
	}
	return out
}

const fftBins = 201 // of 400 samples at 16 kHz

// melFilters are triangles of equal area on Slaney's scale, which is linear up to 1 kHz and logarithmic above.
func melFilters(count int) (filters []float32) {
	step := math.Log(6.4) / 27
	edge := func(i int) float64 {
		mel := (15 + math.Log(8)/step) * float64(i) / float64(count+1)
		if mel < 15 {
			return mel * 200 / 3
		}
		return 1000 * math.Exp(step*(mel-15))
	}
	for i := range count {
		low, mid, high := edge(i), edge(i+1), edge(i+2)
		for bin := range fftBins {
			hz := float64(bin) * 8000 / (fftBins - 1)
			filters = append(filters, float32(max(0, min((hz-low)/(mid-low), (high-hz)/(high-mid)))*2/(high-low)))
		}
	}
	return filters
}
