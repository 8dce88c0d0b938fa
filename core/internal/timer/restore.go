package timer

// Jump sets the time, and leaves each timer as long to wait as it had.
func (q *Queue) Jump(now float64) {
	for _, t := range q.waiting {
		t.at = now + (t.at - q.Now)
	}
	q.Now = now
}
