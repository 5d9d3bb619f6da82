<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ducat/examples">
    <file>pile/01-one-three-or-four.ducat</file>
    <file>pile/02-one-three-or-four-reversed.ducat</file>
    <file>pile/03-one-two-or-four.ducat</file>
    <file>pile/04-101-coins.ducat</file>
    <file>pile/05-up-to-four.ducat</file>
    <file>pile/06-poison.ducat</file>
    <file>pile/07-race-to-100.ducat</file>
    <file>pile/08-the-21-game.ducat</file>
    <file>pile/09-nim.ducat</file>
    <file>pile/10-fibonacci-nim.ducat</file>
    <file>pile/11-no-repeats.ducat</file>
    <file>pile/12-subtract-a-square.ducat</file>
    <file>pile/13-uneven-sides.ducat</file>
    <file>bag/01-gold-silver-and-bronze.ducat</file>
    <file>bag/02-five-of-each.ducat</file>
    <file>bag/03-ten-of-each.ducat</file>
    <file>bag/04-three-three-and-seven.ducat</file>
    <file>bag/05-all-tests-in-advance.ducat</file>
    <file>bag/06-two-radioactive-balls.ducat</file>
    <file>bag/07-the-poisoned-bottle.ducat</file>
  </gresource>
</gresources>
