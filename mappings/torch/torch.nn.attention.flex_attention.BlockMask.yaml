api: torch.nn.attention.flex_attention.BlockMask
description:
  zh: 按块存储的稀疏注意力掩码。
  en: A sparse attention mask, stored by block.
state: missing
reason:
  zh: Paddle 没有 FlexAttention。把 `mask_mod` 算成布尔掩码、把 `score_mod` 中的加性偏置算成浮点掩码，作为 `attn_mask` 传给 `paddle.compat.nn.functional.scaled_dot_product_attention`；这样不会跳过被遮住的块。在 GPU 上，因果、滑动窗口和按文档分段的掩码可以改用 `paddle.nn.functional.flashmask_attention`。
  en: Paddle has no FlexAttention. Evaluate `mask_mod` into a boolean mask, or an additive `score_mod` into a float one, and pass it as `attn_mask` to `paddle.compat.nn.functional.scaled_dot_product_attention`; masked blocks are then not skipped. On a GPU, `paddle.nn.functional.flashmask_attention` takes causal, sliding-window and document masks.
signature: (seq_lengths, kv_num_blocks, kv_indices, full_kv_num_blocks, full_kv_indices, q_num_blocks, q_indices, full_q_num_blocks, full_q_indices, BLOCK_SIZE=(128, 128), mask_mod=noop_mask, *, dq_write_order=None, dq_write_order_full=None, dq_kv_order=None, dq_kv_order_spt=None)
