api: torch._softmax_backward_data
description:
  zh: 由 softmax 的输出及其梯度算出输入的梯度。
  en: Computes the gradient of a softmax's input from its output and that output's gradient.
signature: (grad_output, output, dim, input_dtype)
recipe: (output * (grad_output - (grad_output * output).sum(dim, keepdim=True))).astype(input_dtype)
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch._softmax_backward_data(x, x.softmax(1), 1, torch.float32)
    paddle: |-
      output = F.softmax(x, 1)
      result = output * (x - (x * output).sum(1, keepdim=True))
