package agent

import (
	"context"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"support-assistant/internal/model"
)

// maxMessageBytes bounds an MCP message, and a reply.
const maxMessageBytes = 4 << 20

// newServer offers the tools, and gives every call to handle as it came.
func newServer(tools []model.ToolSpec, instructions string, handle func(*mcp.CallToolParamsRaw) *mcp.CallToolResult) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "support-assistant", Version: "1"}, &mcp.ServerOptions{
		Instructions: instructions,
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	for _, tool := range tools {
		server.AddTool(&mcp.Tool{Name: tool.Name, Description: tool.Description, InputSchema: tool.Parameters}, nil)
	}
	// Calls never reach the SDK's own dispatch, which would keep an unknown tool from the gates and the audit log.
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			if call, ok := req.(*mcp.CallToolRequest); ok {
				return handle(call.Params), nil
			}
			return next(ctx, method, req)
		}
	})
	return server
}

func success(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

func failure(text string) *mcp.CallToolResult {
	result := success(text)
	result.IsError = true
	return result
}

// briefing is all that an agent is told: the two messages that open a model's conversation.
func briefing(opening model.Request) ([]byte, error) {
	return json.Marshal(struct {
		System string `json:"system"`
		Prompt string `json:"prompt"`
	}{opening.Messages[0].Content, opening.Messages[1].Content}, jsontext.AllowInvalidUTF8(true))
}
