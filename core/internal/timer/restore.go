package timer

// Jump sets the time, and leaves each timer as long to wait as it had.
func (q *Queue) Jump(now float64) {
	for i, e := range q.waiting.heap {
		q.waiting.heap[i].at = now + (e.at - q.Now)
	}
	q.Now = now
}
