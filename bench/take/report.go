package take

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Report is report.json: what the bench made of its own take.
type Report struct {
	Flags []Flag `json:"flags"`
}

// Flag is a run of suspicious frames.
type Flag struct {
	Kind  string  `json:"kind"`
	Frame int     `json:"frame"` // the worst of the run
	Actor string  `json:"actor"`
	Value float64 `json:"value"`
	From  int     `json:"from"`
	To    int     `json:"to"` // the run's last frame
}

// Report reads the take's report.
func (t *Take) Report() (Report, error) {
	var r Report
	data, err := t.Read("report.json")
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal(data, &r); err != nil {
		return r, t.damaged("report.json", err)
	}
	return r, nil
}

// Metrics are a take's measurements, by actor and then by column, a value a frame.
type Metrics map[string]map[string][]float64

// Metrics reads the numeric columns of metrics.csv.
func (t *Take) Metrics() (Metrics, error) {
	data, err := t.Read("metrics.csv")
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err == nil && (len(rows) == 0 || !slices.Contains(rows[0], "actor")) {
		err = errors.New(`there is no "actor" column`)
	}
	if err != nil {
		return nil, t.damaged("metrics.csv", err)
	}
	m, who := Metrics{}, slices.Index(rows[0], "actor")
	for _, row := range rows[1:] {
		actor := strings.TrimPrefix(row[who], "'") // written so that a spreadsheet runs no name as a formula
		if m[actor] == nil {
			m[actor] = map[string][]float64{}
		}
		for i, cell := range row {
			if x, err := strconv.ParseFloat(cell, 64); err == nil && i != who {
				column := strings.TrimPrefix(rows[0][i], "'")
				m[actor][column] = append(m[actor][column], x)
			}
		}
	}
	return m, nil
}
