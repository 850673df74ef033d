import{L as o,x as e}from"./part-MLCOFT66.js";function t(a){return e(o,{title:"There is no such page"})}export{t as default};
