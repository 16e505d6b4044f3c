package mix

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/wav"
)

// tick is the samples over which the limiter's gain is one straight line. A frame holds a whole number of them.
const tick = wav.Rate / 1200

// meter measures sound as ITU-R BS.1770 does, a tick at a time.
type meter struct {
	energy, peak []float32 // of each tick: mean square after K-weighting, and true peak
	filters      [2][2][2]float64
	recent       [2][taps]float32
}

// The K-weighting's shelf and high pass at 48 kHz, as b0, b1, b2, a1, a2.
var weighting = [2][5]float64{
	{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
	{1, -2, 1, -1.99004745483398, 0.99007225036621}}

const taps = 8

// between are windowed sincs for the points a quarter, a half and three quarters of the way between two samples.
var between = func() (k [3][taps]float32) {
	for phase := range k {
		for i := range taps {
			x := math.Pi * (float64(i-taps/2+1) - float64(phase+1)/4)
			k[phase][i] = float32(math.Sin(x) / x * math.Sin(x/(taps/2)) / (x / (taps / 2)))
		}
	}
	return k
}()

// add takes a whole number of ticks.
func (m *meter) add(samples []wav.Sample) {
	for ; len(samples) >= tick; samples = samples[tick:] {
		var energy float64
		var peak float32
		for ch := range 2 {
			var line [taps + tick]float32
			copy(line[:], m.recent[ch][:])
			for i, s := range samples[:tick] {
				line[taps+i] = s[ch]
				x := float64(s[ch])
				for stage := range weighting {
					k, z := &weighting[stage], &m.filters[ch][stage]
					y := k[0]*x + z[0]
					z[0], z[1], x = k[1]*x-k[3]*y+z[1], k[2]*x-k[4]*y+1e-20, y
				}
				energy += x * x
			}
			copy(m.recent[ch][:], line[tick:])
			peak = max(peak, truePeak(line[:]))
		}
		m.energy, m.peak = append(m.energy, float32(energy/tick)), append(m.peak, peak)
	}
}

func truePeak(line []float32) (peak float32) {
	for _, x := range line {
		if x*x > peak*peak {
			peak = max(x, -x)
		}
	}
	for i, tall := 0, peak/2; i+taps <= len(line); i++ {
		if a, b := line[i+taps/2-1], line[i+taps/2]; a*a < tall*tall && b*b < tall*tall {
			continue // too low for the tick's peak to lie between them
		}
		for phase := range between {
			var x float32
			for j, k := range between[phase] {
				x += k * line[i+j]
			}
			peak = max(peak, x, -x)
		}
	}
	return peak
}

// loudness is in LUFS, with each tick scaled by its gain. Silence is -Inf.
func (m *meter) loudness(gain func(tick int) float64) float64 {
	const hop, hops = wav.Rate / 10 / tick, 4 // blocks of 400 ms, every 100
	sums := make([]float64, max(len(m.energy)/hop, hops))
	for i, e := range m.energy[:min(len(sums)*hop, len(m.energy))] {
		sums[i/hop] += float64(e) * gain(i) * gain(i) / (hop * hops)
	}
	mean := func(gate float64) float64 {
		var total, n float64
		for i := range len(sums) - hops + 1 {
			if block := sums[i] + sums[i+1] + sums[i+2] + sums[i+3]; block > gate {
				total, n = total+block, n+1
			}
		}
		return total / max(n, 1)
	}
	absolute := math.Pow(10, (-70+0.691)/10)
	return -0.691 + 10*math.Log10(mean(max(absolute, mean(absolute)/10)))
}

func unity(int) float64 { return 1 }

func decibels(db float64) float64 { return math.Pow(10, db/20) }

// limit is the gain at the start of each tick, and at the end of the last,
// that keeps the true peak under a ceiling: it falls just before a peak, and recovers slowly.
func (m *meter) limit(gain, ceiling float64) []float64 {
	const attack, release = 1.12, 1.004 // the most that the gain changes in a tick
	gains := make([]float64, len(m.peak)+1)
	for i := range gains {
		peak := max(m.peak[max(i-1, 0)], m.peak[min(i, len(m.peak)-1)], 1e-9)
		if gains[i] = min(gain, ceiling/float64(peak)); i > 0 {
			gains[i] = min(gains[i], gains[i-1]*release)
		}
	}
	for i := len(gains) - 2; i >= 0; i-- {
		gains[i] = min(gains[i], gains[i+1]*attack)
	}
	return gains
}

// master finds the gains that bring the sound to a loudness under a ceiling.
func (m *meter) master(target, ceiling float64) (gains []float64, reached float64) {
	const mostBoost = 20 // dB; any more makes hiss of near silence, and a footstep as loud as a blow
	var boost, lastBoost, last float64
	for range 30 {
		gains = m.limit(decibels(boost), decibels(ceiling))
		reached = m.loudness(func(i int) float64 { return gains[i] })
		short := target - reached
		if math.Abs(short) < 0.05 || math.IsInf(short, 0) || short > 0 && boost == mostBoost {
			break
		}
		// The limiter takes a share of each rise, which the last two tries tell.
		yield := 1.0
		if boost != lastBoost {
			yield = geom.Clamp((reached-last)/(boost-lastBoost), 0.05, 1)
		}
		boost, lastBoost, last = min(boost+short/yield, mostBoost), boost, reached
	}
	return gains, reached
}
