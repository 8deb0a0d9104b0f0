api: torch.Tensor.dequantize
description:
  zh: 把量化 Tensor 还原成 float32。
  en: Turns a quantised tensor back into float32.
signature: ()
prose:
  zh: Paddle 没有自带缩放系数和零点的量化类型。把整数放在普通 Tensor 中，这两个参数另行保存。
  en: Paddle has no quantised dtype that carries a scale and zero point. Keep the integers in a plain tensor, and those two beside it.
examples:
  - setup: x = torch.tensor([[-2.0, 0.0, 0.52], [1.26, 3.0, 30.0]])
    torch: |-
      q = torch.quantize_per_tensor(x, 0.1, 10, torch.quint8)
      result = q.dequantize()
    paddle: |-
      q = (paddle.round(x / 0.1) + 10).clip(0, 255).astype('uint8')
      result = (q.astype('float32') - 10) * 0.1
