// page.go joins the scripts into one, with this file last. data.go describes the data.

const results = JSON.parse(byId("data").textContent);
drawHeading(results);
drawScores(results.designs);
drawGrid(results);
drawChart(results.designs); // last, when a scroll bar has taken its share of the width
