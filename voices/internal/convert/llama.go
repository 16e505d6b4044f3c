package convert

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/x448/float16"
)

var llamaNames = strings.NewReplacer("model.embed_tokens", "token_embd", "model.norm", "output_norm", "lm_head", "output", "model.layers", "blk",
	"input_layernorm", "attn_norm", "post_attention_layernorm", "ffn_norm", "self_attn.q_proj", "attn_q", "self_attn.k_proj", "attn_k",
	"self_attn.v_proj", "attn_v", "self_attn.o_proj", "attn_output", "mlp.gate_proj", "ffn_gate", "mlp.up_proj", "ffn_up", "mlp.down_proj", "ffn_down")

const (
	align     = 32 // bytes
	blockSize = 32 // values that share a scale in Q8_0
)

// Llama converts a SmolLM2 model in dir to GGUF, at 8 bits a weight. Other
// families of this shape split their text differently, and are refused.
func Llama(dir, to string) (err error) {
	var config map[string]any
	if err := readJSON(dir, "config.json", &config); err != nil {
		return err
	}
	if config["model_type"] != "llama" || config["vocab_size"] != 49152.0 {
		return errors.New("only SmolLM2 models can be converted; name a GGUF file instead, as OWNER/REPO/FILE.gguf")
	}
	number := func(key string) float64 {
		x, _ := config[key].(float64)
		return x
	}
	heads := map[string]int{"attn_q": int(number("num_attention_heads")), "attn_k": int(number("num_key_value_heads"))}
	pairs, err := tokenizer(dir, int(number("vocab_size")))
	if err != nil {
		return err
	}
	pairs = append(pairs, "general.architecture", "llama", "llama.rope.dimension_count", uint32(number("hidden_size")/number("num_attention_heads")),
		"llama.rope.freq_base", float32(number("rope_theta")), "llama.attention.layer_norm_rms_epsilon", float32(number("rms_norm_eps")))
	for _, p := range [][2]string{{"llama.context_length", "max_position_embeddings"}, {"llama.embedding_length", "hidden_size"},
		{"llama.block_count", "num_hidden_layers"}, {"llama.feed_forward_length", "intermediate_size"},
		{"llama.attention.head_count", "num_attention_heads"}, {"llama.attention.head_count_kv", "num_key_value_heads"},
		{"tokenizer.ggml.bos_token_id", "bos_token_id"}, {"tokenizer.ggml.eos_token_id", "eos_token_id"}} {
		pairs = append(pairs, p[0], uint32(number(p[1])))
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
	out.header(w, pairs)
	for _, name := range w.names() {
		values, err := w.values(name)
		if err != nil {
			return err
		}
		out.put(make([]byte, -out.size&(align-1)))
		shape := w.tensors[name].Shape
		if len(shape) == 1 {
			out.put(values)
			continue
		}
		if parts := strings.Split(llamaNames.Replace(name), "."); heads[parts[len(parts)-2]] > 0 {
			values = interleave(values, heads[parts[len(parts)-2]], shape[1])
		}
		out.put(quantise(values))
	}
	return nil
}

func tokenizer(dir string, size int) (pairs []any, err error) {
	var file struct {
		Model struct {
			Vocab  map[string]int
			Merges []string
		}
		Added []struct{ ID int } `json:"added_tokens"`
	}
	var config struct {
		Template string `json:"chat_template"`
	}
	if err := errors.Join(readJSON(dir, "tokenizer.json", &file), readJSON(dir, "tokenizer_config.json", &config)); err != nil {
		return nil, err
	}
	const normal, control = 1, 3
	tokens, kinds := make([]string, size), slices.Repeat([]int32{normal}, size)
	for token, id := range file.Model.Vocab {
		tokens[min(max(id, 0), size-1)] = token
	}
	for _, added := range file.Added {
		kinds[min(max(added.ID, 0), size-1)] = control
	}
	return []any{"tokenizer.ggml.model", "gpt2", "tokenizer.ggml.pre", "smollm", "tokenizer.ggml.tokens", tokens, "tokenizer.ggml.token_type", kinds,
		"tokenizer.ggml.merges", file.Model.Merges, "tokenizer.ggml.add_bos_token", false, "tokenizer.chat_template", config.Template}, nil
}

// header writes the keys and values, which alternate in pairs, and the list of tensors. The numbers are GGUF's codes for types.
func (o *output) header(w *weights, pairs []any) {
	text := func(s string) { o.put(uint64(len(s)), []byte(s)) }
	o.put([]byte("GGUF"), uint32(3), uint64(len(w.tensors)), uint64(len(pairs)/2))
	for pair := range slices.Chunk(pairs, 2) {
		text(pair[0].(string))
		switch v := pair[1].(type) {
		case uint32:
			o.put(uint32(4), v)
		case float32:
			o.put(uint32(6), v)
		case bool:
			o.put(uint32(7), v)
		case string:
			o.put(uint32(8))
			text(v)
		case []int32:
			o.put(uint32(9), uint32(5), uint64(len(v)), v)
		case []string:
			o.put(uint32(9), uint32(8), uint64(len(v)))
			for _, s := range v {
				text(s)
			}
		}
	}
	offset := 0
	for _, name := range w.names() {
		shape := w.tensors[name].Shape
		text(llamaNames.Replace(name))
		kind, size := uint32(0), 4*shape[0]
		if o.put(uint32(len(shape))); len(shape) > 1 {
			kind, size = 8, shape[0]*shape[1]/blockSize*(2+blockSize)
			o.put(uint64(shape[1]))
		}
		o.put(uint64(shape[0]), kind, uint64(offset))
		offset += (size + align - 1) &^ (align - 1)
	}
}

// interleave reorders each head's rows from two halves into pairs, as llama.cpp rotates them.
func interleave(values []float32, heads, width int) []float32 {
	out, half := make([]float32, 0, len(values)), len(values)/heads/2
	for head := range heads {
		for row := 2 * half * head; row < 2*half*head+half; row += width {
			out = append(append(out, values[row:row+width]...), values[row+half:row+half+width]...)
		}
	}
	return out
}

func quantise(values []float32) (out []byte) {
	for block := range slices.Chunk(values, blockSize) {
		scale := max(slices.Max(block), -slices.Min(block), 1e-12) / 127
		out = le.AppendUint16(out, float16.Fromfloat32(scale).Bits())
		for _, x := range block {
			out = append(out, byte(int8(math.Round(float64(x/scale)))))
		}
	}
	return out
}
