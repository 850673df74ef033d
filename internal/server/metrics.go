package server

import (
	"net/http"
	"time"

	"nukerisk/internal/protocol/api"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry *prometheus.Registry
	plays    prometheus.Histogram
	refusals *prometheus.CounterVec
}

func newMetrics(tablesInMemory func() int, meter *meter) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "nukerisk_tables_in_memory", Help: "Tables in memory."},
		func() float64 { return float64(tablesInMemory()) })
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "nukerisk_sockets", Help: "Open WebSockets."},
		func() float64 { return float64(meter.openSockets()) })
	m := &metrics{
		registry: registry,
		plays: with.NewHistogram(prometheus.HistogramOpts{
			Name: "nukerisk_play_seconds", Help: "Time to check, save and queue a person's moves.",
			Buckets: prometheus.ExponentialBuckets(0.001, 2, 12),
		}),
		refusals: with.NewCounterVec(prometheus.CounterOpts{Name: "nukerisk_refusals_total", Help: "Refused requests."}, []string{"code"}),
	}
	// An alert on a rise needs the zero before it.
	for code := range statusOf {
		m.refusals.WithLabelValues(string(code))
	}
	return m
}

func (m *metrics) countRefusal(code api.Code) { m.refusals.WithLabelValues(string(code)).Inc() }

func (m *metrics) timePlay(took time.Duration) { m.plays.Observe(took.Seconds()) }

// Metrics serves the server's figures to Prometheus.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}
