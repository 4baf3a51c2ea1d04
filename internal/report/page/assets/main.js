// page.go joins the scripts into one, with this file last. data.go describes the data.

const results = JSON.parse(byId("data").textContent);
drawHeading(results);
drawScores(results);
drawBehind(results);
drawWordings(results);
drawGrid(results);
drawChart(results); // last, when a scroll bar has taken its share of the width
