"""The references of the layer and attention lessons give PyTorch's values and gradients."""

import pytest
from torch_comparison import Autograd, assert_agrees, torch

functional = torch.nn.functional


class Linear(Autograd):
    wanted = (0, 1, 2)

    def output(self, x, w, b):
        return functional.linear(x, w, b)


class Embedding(Autograd):
    wanted = (1,)

    def output(self, ids, table):
        return functional.embedding(ids, table)


class Dropout(Autograd):
    """PyTorch makes its own draws, so only the scale of a survivor is taken from it."""

    def output(self, x, draws, training):
        (p,) = self.settings
        torch.manual_seed(0)
        scale = functional.dropout(x.new_ones(200), p, training).max()
        return x.masked_fill((draws < p) & training, 0) * scale


class LayerNorm(Autograd):
    wanted = (0, 1, 2)

    def output(self, x, gamma, beta):
        return functional.layer_norm(x, gamma.shape, gamma, beta, *self.settings)


class RMSNorm(Autograd):
    wanted = (0, 1)

    def output(self, x, gamma):
        return functional.rms_norm(x, gamma.shape, gamma, *self.settings)


class MaxPool2d(Autograd):
    def output(self, x):
        return functional.max_pool2d(x, *self.settings)


class LSTMCell(Autograd):
    wanted = (0, 1, 2, 3, 4)

    def output(self, x, h, c, w, b):
        d, m = x.shape[1], h.shape[1]
        weights = {"weight_ih": w[:, :d], "weight_hh": w[:, d:], "bias_ih": b, "bias_hh": 0 * b}
        return torch.func.functional_call(torch.nn.LSTMCell(d, m), weights, (x, (h, c)))


class Attention(Autograd):
    wanted = (0, 1, 2)

    def output(self, q, k, v, mask):
        return functional.scaled_dot_product_attention(q, k, v, mask.bool())


class CausalSelfAttention(Autograd):
    wanted = (0, 1, 2)

    def output(self, x, w_in, w_out):
        t, d = x.shape
        layer = torch.nn.MultiheadAttention(d, *self.settings, bias=False)
        weights = {"in_proj_weight": w_in, "out_proj.weight": w_out}
        later = torch.ones(t, t, dtype=torch.bool).triu(1)
        return torch.func.functional_call(layer, weights, (x, x, x), {"attn_mask": later})[0]


class GroupedQueryAttention(Autograd):
    wanted = (0, 1, 2)

    def output(self, q, k, v):
        return functional.scaled_dot_product_attention(q, k, v, enable_gqa=True)


class RoPE(Autograd):
    """PyTorch has no such layer, so this multiplies complex numbers instead."""

    def output(self, x, positions):
        (base,), (t, d) = self.settings, x.shape
        speeds = torch.logspace(0, -1, d // 2 + 1, base, dtype=x.dtype)[:-1]
        turns = torch.exp(1j * positions[:, None] * speeds.to(torch.complex128))
        return torch.view_as_real(torch.view_as_complex(x.view(t, -1, 2)) * turns).flatten(1)


class Uncached:
    """Causal attention over the whole sequence, done again at every step."""

    def __init__(self):
        self.pieces = []

    def step(self, q, k, v):
        self.pieces.append(torch.stack([q, k, v]))
        whole = torch.cat(self.pieces, dim=1)
        return functional.scaled_dot_product_attention(*whole, is_causal=True)[-len(q) :]

    def reset(self):
        self.pieces.clear()


class MergedLoRA(Autograd):
    wanted = (0, 2, 3)

    def output(self, x, w, a, b):
        (alpha,) = self.settings
        return functional.linear(x, torch.addmm(w, b, a, alpha=alpha / len(a)))


PEERS = {
    "linear-layer": Linear,
    "embedding": Embedding,
    "dropout": Dropout,
    "layer-norm": LayerNorm,
    "rms-norm": RMSNorm,
    "conv2d-forward": functional.conv2d,
    "max-pooling": MaxPool2d,
    "lstm-cell": LSTMCell,
    "scaled-dot-product-attention": Attention,
    "causal-multi-head-attention": CausalSelfAttention,
    "grouped-query-attention": GroupedQueryAttention,
    "rope": RoPE,
    "kv-cache": Uncached,
    "lora": MergedLoRA,
}


@pytest.mark.parametrize("slug", PEERS)
def test_the_layer_agrees_with_pytorch(slug):
    assert_agrees(slug, PEERS[slug])
